import { div, span } from "#ui/element";
import { type Prompt, prompt } from "#ui/key-caps";
import { button } from "#ui/widgets";
import type { Playback } from "./playback";

const KEYS: readonly Prompt[] = [
  [["Space"], "Pause"],
  [["←", "→"], "5 s"],
  [["→"], "Hold: faster"],
  [[",", "."], "Step"],
  [["PgUp", "PgDn"], "Mark"],
  [["-", "="], "Speed"],
  [["T"], "Take over"],
  [["↑", "↓"], "Move"],
  [["Esc"], "Back"],
];

const PAD: readonly Prompt[] = [
  [["Start"], "Pause"],
  [["←", "→"], "5 s"],
  [["→"], "Hold: faster"],
  [["LT", "RT"], "Step"],
  [["LB", "RB"], "Mark"],
  [["X"], "Speed"],
  [["Y"], "Take over"],
  [["↑", "↓"], "Move"],
  [["B"], "Back"],
];

export function transportKeys(): HTMLElement {
  return div("footer", div("for-keys", ...KEYS.map(prompt)), div("for-pad", ...PAD.map(prompt)));
}

/** The buttons that move a replay, and the keys and pad buttons that do the same. */
export class Transport {
  readonly node: HTMLElement;
  /** Each with the keys and pad buttons that it answers to. */
  readonly shortcuts: readonly (readonly [act: () => void, ...bindings: string[]])[];
  private readonly play: HTMLElement;
  private readonly speed: HTMLElement;

  constructor(private readonly playback: Playback) {
    const playOrPause = (): void => playback.playOrPause();
    const cycleSpeed = (): void => playback.cycleSpeed();
    const jump = (direction: number) => (): void => playback.jump(direction);
    const step = (direction: number) => (): void => playback.step(direction);

    this.play = iconButton("play", "Pause", playOrPause);
    this.play.dataset.first = "true";
    this.speed = button("", cycleSpeed, { class: "speed" });
    this.node = div(
      "row transport",
      iconButton("jump back", "Last chapter or death", jump(-1)),
      iconButton("frame back", "Step back", step(-1)),
      this.play,
      iconButton("frame", "Step forward", step(1)),
      iconButton("jump", "Next chapter or death", jump(1)),
      this.speed,
    );
    this.shortcuts = [
      [playOrPause, "Space", "KeyP", "PadStart"],
      [jump(-1), "PageUp", "PadLB"],
      [jump(1), "PageDown", "PadRB"],
      [step(-1), "Comma", "PadLT"],
      [step(1), "Period", "PadRT"],
      [(): void => playback.changeSpeed(-1), "Minus", "NumpadSubtract"],
      [(): void => playback.changeSpeed(1), "Equal", "NumpadAdd"],
      [cycleSpeed, "PadX"],
      [(): void => playback.seek(playback.whole.from), "Home"],
      [(): void => playback.seek(playback.whole.to), "End"],
    ];
    this.update();
  }

  update(): void {
    const { play, speed, playback } = this;
    const action = playback.isPaused ? "Play" : "Pause";
    const pace = `${playback.speed}×`;

    if (play.title !== action) Object.assign(play, { title: action, ariaLabel: action });
    if (speed.textContent !== pace) Object.assign(speed, { textContent: pace, ariaLabel: `Speed ${pace}` });
  }
}

function iconButton(icon: string, name: string, act: () => void): HTMLElement {
  return button(span(`transport-icon ${icon}`), act, { title: name, "aria-label": name });
}
