import Phaser from "phaser";
import { channelsOf } from "#engine/art/palette";
import type { UserAction } from "#engine/model/actions";
import type { Painter } from "#engine/render/painter";
import { GAME_SPEED } from "#storage/settings";
import { element, fill, layer } from "#ui/element";
import { notify } from "#ui/notices";
import { race } from "../challenge/race";
import { autopilotCard, controlsCard } from "../components/controls-card";
import { keepLogbook } from "../logbook/keep-logbook";
import { saveProgress, saveResult } from "../save-result";
import { type Activity, type ActivityHost, AFTERMATH_MS, hasLostPicture } from "./activity";
import { Countdown } from "./countdown";
import { DebugTools } from "./debug-tools";
import { Designer } from "./designer";
import { HURRIED_SPEED, isHurried } from "./hurry";
import { keepScreenAwake, watchForInterruptions } from "./interruptions";
import type { MatchFollower } from "./match-follower";
import { PlayerInput } from "./player-input";
import { musicOf, soundEvents } from "./sound-events";

const FADE_IN_MS = 250;

/** A match played by people or the autopilot: queues actions, calls `advance` and shows what comes back. */
export class Playing implements Activity {
  private readonly followers: readonly MatchFollower[];
  private readonly designer: Designer;
  private readonly countdown: Countdown;
  /** Aborts at a pause, and when the scene closes. */
  private listening = new AbortController();
  private player!: PlayerInput;
  private debug!: DebugTools;
  private pageClasses = "";
  private msOver = 0;
  private wasDecided = false;
  private isFresh: boolean;

  constructor(private readonly host: ActivityHost) {
    const { scene, services, match, view, signal } = host;
    this.isFresh = match.model.state.tick === 0 && !match.request.isAnotherGo;
    this.designer = new Designer(match, view);
    this.countdown = new Countdown(host);
    view.overlays.push({
      hud: (painter: Painter): void => this.debug.paint(painter, scene.game.loop.rawDelta),
    });
    this.followers = [keepLogbook(match, services, signal), race(match, view, services, signal)];

    if (this.isFresh) scene.cameras.main.fadeIn(FADE_IN_MS, ...channelsOf("black"));
    if (match.takenFrom) this.countdown.start();
    this.listen();
    this.followPauses();
    this.followRebinding();
    if (match.continuedWith !== undefined) host.report("pause");
  }

  frame(ms: number): void {
    const { scene, services, match } = this.host;
    const actions = this.player.take();

    if (services.gamepads.wasUnplugged && match.people > 0) this.interrupt("A pad was unplugged.");
    if (hasLostPicture(scene))
      this.interrupt("The browser has taken the picture away. The game waits until it is back.");
    if (this.host.isLeaving()) return;

    if (this.countdown.isRunning) this.countDown(ms);
    else this.play(ms, actions);
  }

  music(): string | null {
    return this.designer.isAway ? null : musicOf(this.host.match);
  }

  stepBack(): void {
    this.pause();
  }

  private play(ms: number, actions: readonly UserAction[]): void {
    const { services, match, view } = this.host;
    const gameMs = this.debug.pace(this.designer.isAway ? 0 : ms * this.speed());
    const events = match.advance(gameMs, actions);

    view.advance(gameMs, events, ms);
    this.player.guardCards();
    soundEvents(events, match, services);
    for (const follow of this.followers) follow(events);
    this.saveWhatIsDecided();

    const hidesCursor = this.player.scheme.mouse !== undefined && !this.debug.isOn && !match.isOver;
    this.dressPage(`${match.isWaiting ? "waiting" : ""} ${hidesCursor ? "no-cursor" : ""}`);
    if (match.isOver) this.windUp(ms);
  }

  /** Presses made meanwhile are dropped. Listening afresh takes up what is held, and lets go of what was recorded. */
  private countDown(ms: number): void {
    this.countdown.advance(ms);
    if (!this.countdown.isRunning) this.listen();
  }

  private followPauses(): void {
    const { scene, match, signal } = this.host;
    const { PAUSE, RESUME } = Phaser.Scenes.Events;
    const stop = (): void => {
      this.listening.abort();
      // A fade stands still in a paused scene, and would leave it dark.
      scene.cameras.main?.resetFX();
    };
    const resume = (): void => {
      this.isFresh = false;
      match.continuedWith = undefined;
      this.listen();
    };

    scene.events.on(PAUSE, stop).on(RESUME, resume);
    signal.addEventListener("abort", () => {
      scene.events.off(PAUSE, stop).off(RESUME, resume);
      stop();
    });
  }

  /** On a slow device the stored keys may arrive after the game has begun. */
  private followRebinding(): void {
    const { scene, services, match, signal } = this.host;
    let keys = JSON.stringify(services.schemeOf(match));

    services.profile.onChange(() => {
      const before = keys;
      keys = JSON.stringify(services.schemeOf(match));
      if (keys !== before && scene.scene.isActive()) this.listen();
    }, signal);
  }

  /** Puts up the HTML of play, and takes the devices. */
  private listen(): void {
    const { services, match } = this.host;
    this.listening.abort();
    this.listening = new AbortController();
    const { signal } = this.listening;

    this.player = new PlayerInput(
      match,
      services,
      () => this.pause(),
      signal,
      () => this.restart(),
    );
    this.debug = new DebugTools(match, this.player.queue, this.showScreen(), signal);
    this.designer.setAway(!document.hasFocus(), this.debug.isOn);
    watchForInterruptions(
      { pause: (): void => this.pause(), setAway: (isAway: boolean): void => this.setAway(isAway) },
      signal,
    );
    keepScreenAwake(signal);
    services.runs.follow(match, signal);
    signal.addEventListener("abort", () => this.dressPage(""));
  }

  private showScreen(): HTMLElement {
    const { match } = this.host;
    const { presentation, people, series } = match;

    const screen = element("section", { class: "screen gameplay", "aria-label": presentation.title });
    screen.style.setProperty("--card-bottom", `${presentation.controlsCardBottom ?? 256}px`);
    screen.style.setProperty("--card-life", `${presentation.controlsCardSeconds ?? 6}s`);
    fill(layer("screens"), screen);
    screen.append(element("h1", { class: "unseen" }, presentation.title));

    const knowsControls = match.request.knowsControls || series.tally.some((wins) => wins > 0);
    if (people === 0) screen.append(...autopilotCard(this.player.scheme));
    else if (this.isFresh && !knowsControls) screen.append(controlsCard(this.player.scheme, match));
    return screen;
  }

  /** Touching the page costs a frame more than comparing does. */
  private dressPage(classes: string): void {
    if (classes !== this.pageClasses) layer("frame").className = classes;
    this.pageClasses = classes;
  }

  private speed(): number {
    const { match, services } = this.host;
    if (match.people === 0) return isHurried(services) ? HURRIED_SPEED : 1;

    const speed = services.profile.get(GAME_SPEED) / 100;
    if (speed < 1) match.wasSlowed = true;
    return speed;
  }

  private setAway(isAway: boolean): void {
    this.designer.setAway(isAway, this.debug.isOn);
    if (isAway && !this.designer.isAway) this.interrupt();
  }

  /** A pause that the player did not ask for. */
  private interrupt(reason?: string): void {
    const { host } = this;
    if (host.match.isOver || host.isLeaving()) return;
    host.report("interrupted", "common.pause");
    if (reason) notify(reason);
  }

  private pause(): void {
    if (!this.host.match.isOver) this.host.report("pause", "common.pause");
  }

  private restart(): void {
    const { match, services } = this.host;
    if (this.host.isLeaving()) return;

    if (match.isContinuable) void services.runs.giveUp(match.runId);
    services.audio.play("common.change");
    this.host.switchTo(services.newMatch(match.again));
  }

  /** Nothing waits for the last explosion to end, since the player may not. */
  private saveWhatIsDecided(): void {
    const { match, services } = this.host;
    saveProgress(match, services);
    if (this.wasDecided || match.takenFrom || match.model.decidedWinner() === null) return;

    this.wasDecided = true;
    services.runs.end(match);
    if (!match.isOver) saveResult(match, services);
  }

  private windUp(ms: number): void {
    const { match, services } = this.host;
    if (this.msOver === 0) {
      match.countWin();
      // The entry that waits for a nickname is still that of the game which was taken over.
      if (!match.takenFrom) saveResult(match, services);
    }
    this.msOver += Math.max(ms, 1);
    if (this.msOver >= AFTERMATH_MS) this.host.showResult(match);
  }
}
