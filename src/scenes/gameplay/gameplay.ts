import { ActionQueue } from "#engine/input/action-queue";
import { type Control, type ControlScheme, PAUSE } from "#engine/input/control-scheme";
import { listenToKeys, listenToMouse } from "#engine/input/keys-and-mouse";
import { readPads } from "#engine/input/pad-actions";
import { TouchControls } from "#engine/input/touch-controls";
import type { OptionValue } from "#engine/model/setup";
import type { Painter } from "#engine/render/painter";
import { optionRows, optionSetting } from "#games/preferences";
import { AUTO_FIRE, GAME_SPEED } from "#storage/settings";
import { element, fill, layer } from "#ui/element";
import { notify } from "#ui/notices";
import { BaseScene } from "../base-scene";
import { controlsCard, watchingCard } from "../components/controls-card";
import { saveProgress, saveResult } from "../save-result";
import { DebugTools } from "./debug-tools";
import { watchForInterruptions } from "./interruptions";
import { soundEvents } from "./sound-events";

/** Time for the last explosion to be seen before the result. */
const AFTERMATH_MS = 1400;
const FAST_FORWARD = 4;
const FADE_IN_SECONDS = 0.25;

/** Queues actions, calls `advance` and shows what comes back. It holds no rule. */
export class Gameplay extends BaseScene {
  private pageClasses = "";
  private scheme!: ControlScheme;
  private queue!: ActionQueue;
  private touch!: TouchControls;
  private debug!: DebugTools;
  private msOver = 0;
  private isFresh = false;
  private isAway = false;
  private isHurried = false;

  constructor() {
    super("Gameplay");
  }

  protected open(): void {
    const { services, match, signal } = this;
    const isWatching = match.people === 0;
    const isRematch = match.series.tally.some((wins) => wins > 0);
    this.scheme = isWatching ? onlyPause(services.schemeOf(match)) : services.schemeOf(match);
    this.queue = new ActionQueue(match.people || 1, (control) => this.intercept(control));
    this.msOver = 0;
    this.isFresh = match.model.state.tick === 0;
    this.isAway = false;
    this.isHurried = false;

    const screen = element("section", { class: "screen gameplay", "aria-label": match.presentation.title });
    screen.style.setProperty("--card-bottom", `${match.presentation.controlsCardBottom ?? 256}px`);
    screen.style.setProperty("--card-life", `${match.presentation.controlsCardSeconds ?? 6}s`);
    fill(layer("screens"), screen);
    screen.append(element("h1", { class: "unseen" }, match.presentation.title));
    if (isWatching) screen.append(...watchingCard(this.scheme, match.original !== undefined));
    else if (this.isFresh && !isRematch) screen.append(controlsCard(this.scheme, match));

    this.debug = new DebugTools(match, this.queue, screen, signal);
    this.touch = new TouchControls(this.scheme, this.queue, signal);
    listenToKeys(this.scheme, this.queue, signal);
    listenToMouse(this.scheme, this.queue, signal);
    this.listenForPause();
    this.listenForHurry();
    signal.addEventListener("abort", () => this.dressPage(""));

    if (isWatching) return;
    this.queue.letGo(match.model.state.seats);
    this.sendLiveOptions();
    services.profile.onChange(() => this.sendLiveOptions(), signal);
  }

  protected override frame(ms: number): void {
    const { services, match, queue } = this;
    const isWaiting = match.model.mode.isWaiting?.(match.model.state) ?? false;

    readPads(services.gamepads.pads, this.scheme, queue);
    if (services.gamepads.wasUnplugged && match.people > 0) this.pause();
    // A game that ended in the frame of a pause would be recorded again on resuming.
    if (this.isLeaving) return;

    this.touch.isWaiting = isWaiting;
    this.holdAutoFire(!isWaiting);
    const hidesCursor = this.scheme.mouse !== undefined && !this.debug.isOn && !match.isOver;
    this.dressPage(`${isWaiting ? "waiting" : ""} ${hidesCursor ? "no-cursor" : ""}`);

    const actions = queue.take().filter((action) => match.people > 0 || !("seat" in action));
    const events = match.advance(this.debug.pace(this.isAway ? 0 : ms * this.speed()), actions);
    soundEvents(events, match, services);
    saveProgress(match, services);
    if (match.isOver) this.windUp(ms);
  }

  protected override paint(painter: Painter): void {
    this.services.paintMatch(painter, this.match, true);
    this.debug.paint(painter, this.game.loop.rawDelta);
    if (this.isFresh) painter.fill("0", 1 - this.seconds / FADE_IN_SECONDS);
  }

  protected override music(): string | null {
    const { match } = this;
    return match.isOver || this.isAway ? null : match.presentation.music(match.model.state);
  }

  /** Touching the page costs a frame more than comparing does. */
  private dressPage(classes: string): void {
    if (classes !== this.pageClasses) layer("frame").className = classes;
    this.pageClasses = classes;
  }

  private speed(): number {
    const { match, services } = this;
    if (match.people === 0) {
      return this.isHurried || services.gamepads.pads.some(({ down }) => down.has("Right"))
        ? FAST_FORWARD
        : 1;
    }

    const speed = services.profile.get(GAME_SPEED) / 100;
    if (speed < 1) match.wasSlowed = true;
    return speed;
  }

  private holdAutoFire(isWanted: boolean): void {
    if (!isWanted || !this.services.profile.get(AUTO_FIRE)) this.queue.release("AutoFire");
    else
      this.queue.press(
        "AutoFire",
        this.scheme.controls.filter(({ id }) => id === "fire"),
      );
  }

  /** The controls that are the scene's business, not the model's. */
  private intercept({ id, cyclesOption }: Control): boolean {
    const { game } = this.match.request;
    const row = optionRows(game).find((candidate) => candidate.id === cyclesOption);

    if (id === PAUSE.id) this.pause();
    if (row) {
      const setting = optionSetting(game, row);
      const at = row.choices.findIndex(([value]) => value === this.services.profile.get(setting));
      const [value, label] = row.choices[(at + 1) % row.choices.length] as readonly [OptionValue, string];
      this.services.set(setting, value);
      this.services.audio.play("common.change");
      notify(`${row.label}: ${label}`);
    }
    return id === PAUSE.id || row !== undefined;
  }

  private sendLiveOptions(): void {
    const { request, model } = this.match;
    for (const row of optionRows(request.game).filter(({ live }) => live)) {
      const value = this.services.profile.get(optionSetting(request.game, row));
      if (value !== model.state.options[row.id]) this.queue.push({ type: "option", id: row.id, value });
    }
  }

  private listenForPause(): void {
    const { signal, renderer } = this;
    const setAway = (isAway: boolean): void => {
      // A level designer who switches to the editor wants to see the level, with no Pause screen or banner on it.
      if (import.meta.env.DEV) {
        this.isAway = isAway;
        if (isAway) this.match.effects.advance(Infinity);
      } else if (isAway && !this.match.original) this.pause();
    };
    watchForInterruptions({ pause: (): void => this.pause(), setAway }, renderer, signal);
  }

  private listenForHurry(): void {
    const takeKey = ({ code, type }: KeyboardEvent): void => {
      if (code === "ArrowRight") this.isHurried = type === "keydown";
    };
    for (const type of ["keydown", "keyup"] as const)
      addEventListener(type, takeKey, { signal: this.signal });
  }

  /** A replay has no Pause: the same key leaves it. */
  private pause(): void {
    if (this.match.original) this.showResult();
    else if (!this.match.isOver) this.report("pause", "common.pause");
  }

  private windUp(ms: number): void {
    if (this.msOver === 0 && !this.match.original) saveResult(this.match, this.services);
    this.msOver += Math.max(ms, 1);
    if (this.msOver >= AFTERMATH_MS) this.showResult();
  }

  private showResult(): void {
    const finished = this.match.original ?? this.match;
    this.signal.addEventListener("abort", () => {
      this.services.match = finished;
    });
    this.report(finished.isWon ? "won" : "lost");
  }
}

function onlyPause(scheme: ControlScheme): ControlScheme {
  return { controls: scheme.controls.filter(({ id }) => id === PAUSE.id), sticks: scheme.sticks, touch: {} };
}
