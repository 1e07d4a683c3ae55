import { optionRows, optionSetting } from "../../games/preferences";
import { ActionQueue } from "../../input/action-queue";
import { type Control, type ControlScheme, PAUSE } from "../../input/control-scheme";
import { listenToKeys, listenToMouse } from "../../input/keys-and-mouse";
import { readPads } from "../../input/pad-play";
import { TouchControls } from "../../input/touch-controls";
import type { OptionValue } from "../../model/setup";
import type { Painter } from "../../render/painter";
import { AUTO_FIRE, GAME_SPEED } from "../../storage/settings";
import { element, fill, layer } from "../../ui/element";
import { notify } from "../../ui/notices";
import { ArcadeScene } from "../arcade-scene";
import { keepProgress, keepResult } from "../keep";
import { controlsCard, watchingCard } from "../pieces/controls-card";
import { DebugTools } from "./debug-tools";
import { watchForInterruptions } from "./interruptions";
import { soundEvents } from "./sound-events";

/** Time for the last explosion to be seen before the result. */
const AFTERMATH_MS = 1400;
const FAST_FORWARD = 4;
const FADE_IN_SECONDS = 0.25;

/** Queues actions, calls `advance` and shows what comes back. It holds no rule. */
export class Gameplay extends ArcadeScene {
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
    const { arcade, play, signal } = this;
    const isWatching = play.people === 0;
    const isRematch = play.series.tally.some((wins) => wins > 0);
    this.scheme = isWatching ? onlyPause(arcade.schemeOf(play)) : arcade.schemeOf(play);
    this.queue = new ActionQueue(play.people || 1, (control) => this.intercept(control));
    this.msOver = 0;
    this.isFresh = play.model.state.tick === 0;
    this.isAway = false;
    this.isHurried = false;

    const screen = element("section", { class: "screen gameplay", "aria-label": play.cabinet.title });
    screen.style.setProperty("--card-bottom", `${play.cabinet.controlsCardBottom ?? 256}px`);
    screen.style.setProperty("--card-life", `${play.cabinet.controlsCardSeconds ?? 6}s`);
    fill(layer("screens"), screen);
    screen.append(element("h1", { class: "unseen" }, play.cabinet.title));
    if (isWatching) screen.append(...watchingCard(this.scheme, play.original !== undefined));
    else if (this.isFresh && !isRematch) screen.append(controlsCard(this.scheme, play));

    this.debug = new DebugTools(play, this.queue, screen, signal);
    this.touch = new TouchControls(this.scheme, this.queue, signal);
    listenToKeys(this.scheme, this.queue, signal);
    listenToMouse(this.scheme, this.queue, signal);
    this.listenForPause();
    this.listenForHurry();
    signal.addEventListener("abort", () => this.dressPage(""));

    if (isWatching) return;
    this.queue.letGo(play.model.state.seats);
    this.sendLiveOptions();
    arcade.profile.onChange(() => this.sendLiveOptions(), signal);
  }

  protected override frame(ms: number): void {
    const { arcade, play, queue } = this;
    const isWaiting = play.model.mode.isWaiting?.(play.model.state) ?? false;

    readPads(arcade.gamepads.pads, this.scheme, queue);
    if (arcade.gamepads.wasUnplugged && play.people > 0) this.pause();
    // A game that ended in the frame of a pause would be recorded again on resuming.
    if (this.isLeaving) return;

    this.touch.isWaiting = isWaiting;
    this.holdAutoFire(!isWaiting);
    const hidesCursor = this.scheme.mouse !== undefined && !this.debug.isOn && !play.isOver;
    this.dressPage(`${isWaiting ? "waiting" : ""} ${hidesCursor ? "no-cursor" : ""}`);

    const actions = queue.take().filter((action) => play.people > 0 || !("seat" in action));
    const events = play.advance(this.debug.pace(this.isAway ? 0 : ms * this.speed()), actions);
    soundEvents(events, play, arcade);
    keepProgress(play, arcade);
    if (play.isOver) this.windUp(ms);
  }

  protected override paint(painter: Painter): void {
    this.arcade.paintPlay(painter, this.play, true);
    this.debug.paint(painter, this.game.loop.rawDelta);
    if (this.isFresh) painter.fill("0", 1 - this.seconds / FADE_IN_SECONDS);
  }

  protected override music(): string | null {
    const { play } = this;
    return play.isOver || this.isAway ? null : play.cabinet.music(play.model.state);
  }

  /** Touching the page costs a frame more than comparing does. */
  private dressPage(classes: string): void {
    if (classes !== this.pageClasses) layer("frame").className = classes;
    this.pageClasses = classes;
  }

  private speed(): number {
    const { play, arcade } = this;
    if (play.people === 0) {
      return this.isHurried || arcade.gamepads.pads.some(({ down }) => down.has("Right")) ? FAST_FORWARD : 1;
    }

    const speed = arcade.profile.get(GAME_SPEED) / 100;
    if (speed < 1) play.wasSlowed = true;
    return speed;
  }

  private holdAutoFire(isWanted: boolean): void {
    if (!isWanted || !this.arcade.profile.get(AUTO_FIRE)) this.queue.release("AutoFire");
    else
      this.queue.press(
        "AutoFire",
        this.scheme.controls.filter(({ id }) => id === "fire"),
      );
  }

  /** The controls that are the scene's business, not the model's. */
  private intercept({ id, cyclesOption }: Control): boolean {
    const { game } = this.play.order;
    const row = optionRows(game).find((candidate) => candidate.id === cyclesOption);

    if (id === PAUSE.id) this.pause();
    if (row) {
      const setting = optionSetting(game, row);
      const at = row.choices.findIndex(([value]) => value === this.arcade.profile.get(setting));
      const [value, label] = row.choices[(at + 1) % row.choices.length] as readonly [OptionValue, string];
      this.arcade.set(setting, value);
      this.arcade.speaker.play("common.change");
      notify(`${row.label}: ${label}`);
    }
    return id === PAUSE.id || row !== undefined;
  }

  private sendLiveOptions(): void {
    const { order, model } = this.play;
    for (const row of optionRows(order.game).filter(({ live }) => live)) {
      const value = this.arcade.profile.get(optionSetting(order.game, row));
      if (value !== model.state.options[row.id]) this.queue.push({ type: "option", id: row.id, value });
    }
  }

  private listenForPause(): void {
    const { signal, renderer } = this;
    const setAway = (isAway: boolean): void => {
      // A level designer who switches to the editor wants to see the level, with no Pause screen or banner on it.
      if (import.meta.env.DEV) {
        this.isAway = isAway;
        if (isAway) this.play.effects.advance(Infinity);
      } else if (isAway && !this.play.original) this.pause();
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
    if (this.play.original) this.showResult();
    else if (!this.play.isOver) this.report("pause", "common.pause");
  }

  private windUp(ms: number): void {
    if (this.msOver === 0 && !this.play.original) keepResult(this.play, this.arcade);
    this.msOver += Math.max(ms, 1);
    if (this.msOver >= AFTERMATH_MS) this.showResult();
  }

  private showResult(): void {
    const finished = this.play.original ?? this.play;
    this.signal.addEventListener("abort", () => {
      this.arcade.play = finished;
    });
    this.report(finished.isWon ? "won" : "lost");
  }
}

function onlyPause(scheme: ControlScheme): ControlScheme {
  return { controls: scheme.controls.filter(({ id }) => id === PAUSE.id), sticks: scheme.sticks, touch: {} };
}
