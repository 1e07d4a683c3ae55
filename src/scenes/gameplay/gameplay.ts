import Phaser from "phaser";
import { channelsOf } from "#engine/art/palette";
import type { MatchView } from "#engine/render/match-view";
import type { Painter } from "#engine/render/painter";
import { GAME_SPEED } from "#storage/settings";
import { element, fill, layer } from "#ui/element";
import { notify } from "#ui/notices";
import { BaseScene } from "../base-scene";
import { race } from "../challenge/race";
import { controlsCard, watchingCard } from "../components/controls-card";
import { keepLogbook } from "../logbook/keep-logbook";
import { saveProgress, saveResult } from "../save-result";
import { DebugTools } from "./debug-tools";
import { keepScreenAwake, watchForInterruptions } from "./interruptions";
import type { MatchFollower } from "./match-follower";
import { PlayerInput } from "./player-input";
import { soundEvents } from "./sound-events";

/** Time for the last explosion to be seen before the result. */
const AFTERMATH_MS = 1400;
const FAST_FORWARD = 4;
const FADE_IN_MS = 250;

/** Queues actions, calls `advance` and shows what comes back. It holds no rule. */
export class Gameplay extends BaseScene {
  private pageClasses = "";
  /** Aborts at a pause, and when the scene closes. */
  private listening = new AbortController();
  private player!: PlayerInput;
  private view!: MatchView;
  private followers: readonly MatchFollower[] = [];
  private debug!: DebugTools;
  private msOver = 0;
  private wasDecided = false;
  private isFresh = false;
  private isAway = false;
  private isHurried = false;

  constructor() {
    super("Gameplay");
  }

  protected open(): void {
    const { services, match, signal, events } = this;
    this.msOver = 0;
    this.wasDecided = false;
    this.isFresh = match.model.state.tick === 0;
    this.createView();
    this.followers = [keepLogbook(match, services, signal), race(match, this.view, services, signal)];
    this.listen();
    if (match.continuedWith !== undefined) this.report("pause");

    const stop = (): void => {
      this.listening.abort();
      // A fade stands still in a paused scene, and would leave it dark.
      this.cameras.main?.resetFX();
    };
    events.on(Phaser.Scenes.Events.PAUSE, stop).on(Phaser.Scenes.Events.RESUME, this.resume, this);
    signal.addEventListener("abort", () => {
      events.off(Phaser.Scenes.Events.PAUSE, stop).off(Phaser.Scenes.Events.RESUME, this.resume, this);
      stop();
    });

    // On a slow device the stored keys may arrive after the game has begun.
    let keys = JSON.stringify(services.schemeOf(match));
    services.profile.onChange(() => {
      const before = keys;
      keys = JSON.stringify(services.schemeOf(match));
      if (keys !== before && this.scene.isActive()) this.listen();
    }, signal);
  }

  protected override frame(ms: number): void {
    const { services, match, player } = this;
    const actions = player.take();

    if (services.gamepads.wasUnplugged && match.people > 0) this.interrupt("A pad was unplugged.");
    if ("contextLost" in this.renderer && this.renderer.contextLost)
      this.interrupt("The browser has taken the picture away. The game waits until it is back.");
    if (this.isLeaving) return;

    const gameMs = this.debug.pace(this.isAway ? 0 : ms * this.speed());
    const events = match.advance(gameMs, actions);
    this.view.advance(gameMs, events, ms);
    player.guardCards();
    soundEvents(events, match, services);
    for (const follow of this.followers) follow(events);
    this.saveWhatIsDecided();

    const hidesCursor = player.scheme.mouse !== undefined && !this.debug.isOn && !match.isOver;
    this.dressPage(`${match.isWaiting ? "waiting" : ""} ${hidesCursor ? "no-cursor" : ""}`);
    if (match.isOver) this.windUp(ms);
  }

  protected override music(): string | null {
    const { match } = this;
    return match.isOver || this.isAway ? null : match.presentation.music(match.model.state);
  }

  override stepBack(): void {
    this.pause();
  }

  private createView(): void {
    this.view = this.showMatch({ hud: true });
    this.view.overlays.push({
      hud: (painter: Painter): void => this.debug.paint(painter, this.game.loop.rawDelta),
    });
    if (this.isFresh) this.cameras.main.fadeIn(FADE_IN_MS, ...channelsOf("black"));
  }

  private resume(): void {
    this.isLeaving = false;
    this.isFresh = false;
    this.match.continuedWith = undefined;
    this.listen();
  }

  /** Puts up the HTML of play, and takes the devices. */
  private listen(): void {
    const { services, match } = this;
    const { presentation, people, series } = match;
    this.listening.abort();
    this.listening = new AbortController();
    const { signal } = this.listening;

    this.isAway = this.isDesigning && !document.hasFocus();
    this.isHurried = false;
    this.player = new PlayerInput(match, services, () => this.pause(), signal);

    const screen = element("section", { class: "screen gameplay", "aria-label": presentation.title });
    screen.style.setProperty("--card-bottom", `${presentation.controlsCardBottom ?? 256}px`);
    screen.style.setProperty("--card-life", `${presentation.controlsCardSeconds ?? 6}s`);
    fill(layer("screens"), screen);
    screen.append(element("h1", { class: "unseen" }, presentation.title));

    const isRematch = series.tally.some((wins) => wins > 0);
    if (people === 0) screen.append(...watchingCard(this.player.scheme, match.original !== undefined));
    else if (this.isFresh && !isRematch) screen.append(controlsCard(this.player.scheme, match));

    this.debug = new DebugTools(match, this.player.queue, screen, signal);
    watchForInterruptions(
      { pause: (): void => this.pause(), setAway: (isAway: boolean): void => this.setAway(isAway) },
      signal,
    );
    keepScreenAwake(signal);
    services.runs.follow(match, signal);
    this.listenForHurry(signal);
    signal.addEventListener("abort", () => this.dressPage(""));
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

  /** Under the dev server: a level is being worked on, and not just played. */
  private get isDesigning(): boolean {
    const { request, wasReloaded } = this.match;
    return (
      import.meta.env.DEV &&
      (wasReloaded || this.debug?.isOn || (request.level !== undefined && !!request.unstored))
    );
  }

  /** A designer who switches to the editor wants to see the level, with no Pause screen or banner on it. */
  private setAway(isAway: boolean): void {
    this.isAway = isAway && this.isDesigning;
    if (this.isAway) this.view.clearEffects();
    else if (isAway) this.interrupt();
  }

  /** A pause that the player did not ask for. */
  private interrupt(reason?: string): void {
    if (this.match.original || this.match.isOver || this.isLeaving) return;
    this.report("interrupted", "common.pause");
    if (reason) notify(reason);
  }

  private listenForHurry(signal: AbortSignal): void {
    const takeKey = ({ code, type }: KeyboardEvent): void => {
      if (code === "ArrowRight") this.isHurried = type === "keydown";
    };
    for (const type of ["keydown", "keyup"] as const) addEventListener(type, takeKey, { signal });
  }

  /** A replay has no Pause: the same key leaves it. */
  private pause(): void {
    if (this.match.original) this.showResult();
    else if (!this.match.isOver) this.report("pause", "common.pause");
  }

  /** Nothing waits for the last explosion to end, since the player may not. */
  private saveWhatIsDecided(): void {
    const { match, services } = this;
    saveProgress(match, services);
    if (this.wasDecided || match.original || match.model.decidedWinner() === null) return;

    this.wasDecided = true;
    services.runs.end(match);
    if (!match.isOver) saveResult(match, services);
  }

  private windUp(ms: number): void {
    if (this.msOver === 0 && !this.match.original) {
      this.match.countWin();
      saveResult(this.match, this.services);
    }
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
