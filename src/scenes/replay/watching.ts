import { ActionQueue } from "#engine/input/action-queue";
import type { Shortcuts } from "#engine/input/menu-input";
import { seconds } from "#engine/model/units";
import type { Painter } from "#engine/render/painter";
import type { Match } from "#games/match";
import { giveFeedback, onCommand, sideways } from "#ui/commands";
import { div, element, layer } from "#ui/element";
import { notify } from "#ui/notices";
import { button } from "#ui/widgets";
import { type Activity, type ActivityHost, AFTERMATH_MS } from "../gameplay/activity";
import { DebugTools } from "../gameplay/debug-tools";
import { HURRIED_SPEED, isHurried } from "../gameplay/hurry";
import { keepScreenAwake } from "../gameplay/interruptions";
import { musicOf, soundEvents } from "../gameplay/sound-events";
import { Playback } from "./playback";
import { Timeline } from "./timeline";
import { Transport, transportKeys } from "./transport";
import { VideoPanel } from "./video-panel";

const SKIP: number = seconds(5);
/** Right skips ahead if it is let go this soon. Held, it only hurries. */
const LONGEST_TAP_MS = 250;

/** A replay, over a bar of controls. The stage makes room for the bar, so that it hides nothing. */
export class Watching implements Activity {
  private readonly playback: Playback;
  private readonly timeline: Timeline;
  private readonly transport: Transport;
  private readonly video: VideoPanel;
  private readonly screen: HTMLElement;
  private readonly debug: DebugTools;
  private rightPressedAt: number | undefined;
  /** Left alone, a replay ends in the result. One that has been paused or wound waits at its end. */
  private waitsAtEnd = false;
  private msOver = 0;

  constructor(
    private readonly host: ActivityHost,
    private readonly original: Match,
  ) {
    const { scene, match, view, signal } = host;
    this.playback = new Playback(match, original, () => {
      view.clearEffects();
      this.waitsAtEnd = true;
    });
    this.timeline = new Timeline(this.playback);
    this.transport = new Transport(this.playback);

    const ways = div(
      "row ways-on",
      button("Take over here", () => this.takeOver()),
      button("Save video", () => this.video.open(), { "data-first": true }),
      button("Back", () => host.showResult(original)),
    );
    this.video = new VideoPanel(host, this.playback, this.timeline, ways, this.transport.node);
    this.screen = this.mount(div("replay-controls", this.transport.node, ways, this.video.node));

    this.debug = new DebugTools(match, new ActionQueue(1, () => false), this.screen, signal);
    view.overlays.push({
      hud: (painter: Painter): void => this.debug.paint(painter, scene.game.loop.rawDelta),
    });
    keepScreenAwake(signal);
  }

  frame(ms: number): void {
    if (!this.video.isSaving && !this.host.isLeaving()) this.play(ms);
    this.timeline.update();
    this.transport.update();
  }

  music(): string | null {
    return this.playback.isPaused ? null : musicOf(this.host.match);
  }

  stepBack(): void {
    if (this.video.isOpen) this.video.stepBack();
    else this.host.showResult(this.original);
  }

  private play(ms: number): void {
    const { playback, host } = this;
    const { services, match, view } = host;
    const isRightHeld = isHurried(services);
    if (!isRightHeld) this.releaseRight();

    const pacedMs = this.timeline.isDragged ? 0 : this.debug.pace(ms);
    const { gameMs, events } = playback.advance(pacedMs, isRightHeld ? HURRIED_SPEED : 1);
    view.advance(gameMs, events, ms);
    soundEvents(events, match, services);

    this.waitsAtEnd ||= playback.isPaused;
    this.msOver = playback.isAtEnd ? this.msOver + ms : 0;
    if (this.msOver < AFTERMATH_MS) return;
    if (this.waitsAtEnd) playback.isPaused = true;
    else host.showResult(this.original);
  }

  private mount(controls: HTMLElement): HTMLElement {
    const { match, signal } = this.host;
    const label = `${match.presentation.title}: replay`;
    const picture = element("div", {
      class: "viewport",
      onclick: this.aloud(() => this.playback.playOrPause()),
    });
    const bar = div("replay-bar", this.timeline.node, controls, transportKeys());

    const screen = this.host.mount({
      label,
      className: "gameplay replay",
      content: [element("h1", { class: "unseen" }, label), picture, bar],
      back: (): void => {
        giveFeedback(screen, "select");
        this.stepBack();
      },
      shortcuts: this.shortcuts(),
    });
    // Left and Right move through time wherever the focus is. Up and Down move the focus.
    onCommand(screen, (command) => {
      if (command === "left") this.skip(-SKIP);
      if (command === "right") this.rightPressedAt ??= performance.now();
      return sideways(command) !== 0;
    });

    const { style } = layer("stage");
    const barWatcher = new ResizeObserver(() => style.setProperty("bottom", `${bar.offsetHeight}px`));
    barWatcher.observe(bar);
    signal.addEventListener("abort", () => {
      barWatcher.disconnect();
      style.removeProperty("bottom");
    });
    return screen;
  }

  private shortcuts(): Shortcuts {
    const all = [...this.transport.shortcuts, [(): void => this.takeOver(), "KeyT", "PadY"] as const];
    return Object.fromEntries(
      all.flatMap(([act, ...bindings]) => bindings.map((name) => [name, this.aloud(act)])),
    );
  }

  /** The action with its sound. It waits while a video is being made, which has the replay to itself. */
  private aloud(act: () => void): () => void {
    return (): void => {
      if (this.video.isSaving) return;
      giveFeedback(this.screen, "change");
      act();
    };
  }

  private skip(ticks: number): void {
    this.aloud(() => this.playback.seek(this.playback.tick + ticks))();
  }

  private releaseRight(): void {
    if (performance.now() - (this.rightPressedAt ?? -Infinity) < LONGEST_TAP_MS) this.skip(SKIP);
    this.rightPressedAt = undefined;
  }

  private takeOver(): void {
    const match = this.original.takeOver(this.playback.tick);
    if (match.model.decidedWinner() === null) this.host.switchTo(match);
    else notify("The game is already decided here. Go back a little.");
  }
}
