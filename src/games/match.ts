import { levelsOf } from "#content/levels";
import type { Seat, UserAction } from "#engine/model/actions";
import { type GameplayModel, replayOf } from "#engine/model/gameplay-model";
import type { Levels } from "#engine/model/mode";
import type { GameSetup, Options } from "#engine/model/setup";
import { isTrial } from "#engine/model/time-trial";
import { seconds } from "#engine/model/units";
import type { GameEvent, Milestone } from "#engine/model/world";
import type { Vector } from "#engine/physics/vector";
import { freshId, type Score } from "#storage/records";
import { pilotsOf, startGame } from "./game";
import type { GamePresentation } from "./presentation";
import { presentationOf } from "./presentations";
import { seedText } from "./seed";
import type { StartRequest } from "./start-request";

/** How long before a death "Try that again" begins. */
const RUN_UP: number = seconds(10);

/** In a game for two, the other seat may be the one that has scored. */
const WORTH_ASKING_TICKS: number = seconds(5);

/** What two seats carry from one rematch to the next. */
export interface Series {
  readonly tally: [number, number];
  readonly nicknames: [string, string];
}

/** One game in the browser, from its start to its result: the model, and what may be stored of it. */
export class Match {
  readonly presentation: GamePresentation;
  series: Series = { tally: [0, 0], nicknames: ["", ""] };
  /** Where the camera stood when the game was last drawn. */
  camera: Vector = { x: 0, y: 0 };
  /** Names the run among the saved ones. */
  runId: string = freshId();
  /** That of the table in which it ranks: an earlier one, if it began before an update. */
  rulesVersion: number;
  /** Its row in that table, once it has one. */
  row: Score | undefined;
  /** For a run that has just been continued: what Pause should say of that, or null for nothing. */
  continuedWith: string | null | undefined;
  /** The finished game that this one branched from, by a take-over. */
  takenFrom: Match | undefined;
  wasSlowed = false;
  wasReloaded = false;
  /** Why it has stopped being stored, as when a debug tool has changed the game. */
  private tampering: string | undefined;
  private milestonesTaken = 0;
  /** Of the tick that went on from a win, which runs before there is a screen to show them. */
  private heldEvents: GameEvent[] = [];

  constructor(
    readonly request: StartRequest,
    /** A replay gets another with each seek. */
    public model: GameplayModel,
    private levels: Levels<unknown>,
    /** The game that this one is a replay of. */
    readonly original?: Match,
  ) {
    this.presentation = presentationOf(request.game);
    this.rulesVersion = request.game.rulesVersion;
  }

  static start(request: StartRequest, chosenOptions: Options): Match {
    const { game, preset, level = null, levels = levelsOf(game) } = request;
    const seed = seedText(request.seed);
    const options = { ...chosenOptions, ...preset.options, ...request.options };
    const setup: GameSetup = { mode: game.id, difficulty: preset.difficulty, seed, level, options };

    return new Match(
      request,
      startGame(game, setup, levels, request.autopilot ? "expert" : "person"),
      levels,
    );
  }

  /** The same game again, from its recorded actions. */
  replay(): Match {
    const replay = new Match(
      this.request,
      this.playedBackFrom(this.model.history.firstTick),
      this.levels,
      this,
    );
    replay.series = this.series;
    return replay;
  }

  /** Moves a replay to a tick of its original. */
  seek(tick: number): void {
    if (!this.original) throw new Error("Only a replay can seek");
    this.model = this.original.playedBackFrom(tick);
  }

  /** This game as it stood at a tick, for people to play on. Nothing of that is stored. */
  takeOver(tick: number): Match {
    const request = this.request.autopilot ? { ...this.request, autopilot: false } : this.request;
    const pilots = pilotsOf(request.game, this.model.state.setup, "person");

    const match = new Match(request, this.model.seek(tick, pilots), this.levels);
    match.series = this.series;
    match.takenFrom = this.takenFrom ?? this;
    match.stopStoring("You took over in mid-run");
    return match;
  }

  /** Where to take over a lost game: shortly before the death that ended it, or before an end with no death. */
  get tickBeforeDefeat(): number {
    const { history, state } = this.model;
    const death = history.lifeLosses.findLast((tick) => tick > state.tick - RUN_UP) ?? state.tick;
    return Math.max(history.firstTick, death - RUN_UP);
  }

  /** What Restart and Retry play: the seed that was shown, but for the Daily the present day's. */
  get again(): StartRequest {
    const { request, presentation, model } = this;
    if (this.isTrial) return { ...request, isAnotherGo: true };

    const isPinned = presentation.showsSeed && request.seed === undefined;
    return isPinned ? { ...request, seed: model.state.setup.seed } : request;
  }

  /** In ticks, less those spent reading cards. */
  get playingTime(): number {
    const { tick, waitedTicks } = this.model.state;
    return tick - waitedTicks;
  }

  get isTrial(): boolean {
    return isTrial(this.model.state.setup.options);
  }

  get isWaiting(): boolean {
    return this.model.mode.isWaiting?.(this.model.state) ?? false;
  }

  get canReplay(): boolean {
    return !this.wasReloaded;
  }

  get canGoOn(): boolean {
    return this.model.mode.canGoOn?.(this.model.state) ?? false;
  }

  get people(): 0 | 1 | 2 {
    if (this.request.autopilot || this.original) return 0;
    return this.request.game.opponent?.(this.model.state.setup) === "person" ? 2 : 1;
  }

  /** A replay runs on past a win that the player went on from. */
  get isOver(): boolean {
    return (
      this.model.checkWinner() !== null && this.model.state.tick >= (this.original?.model.state.tick ?? 0)
    );
  }

  /** The winner's seat, or else seat 0. */
  get leadingSeat(): Seat {
    return this.model.checkWinner() === 1 ? 1 : 0;
  }

  /** False if the game or the computer won. */
  get isWon(): boolean {
    const winner = this.model.checkWinner();
    return (
      winner === 0 || (winner === 1 && this.request.game.opponent?.(this.model.state.setup) === "person")
    );
  }

  /** A person has got somewhere in it, and it is not yet decided. */
  get hasSomethingToLose(): boolean {
    const { model, people } = this;
    const { score, livesLost } = model.getStatus();
    const isUnderWay = score !== 0 || livesLost > 0 || this.playingTime > WORTH_ASKING_TICKS;
    return people > 0 && model.decidedWinner() === null && isUnderWay;
  }

  /** It can be saved, to be continued later. */
  get isContinuable(): boolean {
    const hasBegun = (this.isTrial ? this.playingTime : this.model.state.tick) > 0;
    return !this.unstored && hasBegun && this.model.decidedWinner() === null;
  }

  /** Why neither score nor progress is stored, if so. */
  get unstored(): string | undefined {
    return this.people === 0 ? "The autopilot played" : (this.request.unstored ?? this.tampering);
  }

  /** Why the score does not rank, if so. */
  get unranked(): string | undefined {
    return this.unstored ?? this.model.state.unranked ?? (this.wasSlowed ? "The game was slowed" : undefined);
  }

  advance(ms: number, actions: readonly UserAction[] = []): GameEvent[] {
    return [...this.heldEvents.splice(0), ...this.model.advance(ms, actions)];
  }

  /** Adds a finished game to the tally of its series. */
  countWin(): void {
    if (this.takenFrom) return;

    const winner = this.model.checkWinner();
    if (typeof winner === "number" && !this.presentation.result(this.model.state).isVoid)
      this.series.tally[winner]++;
  }

  /** The win ended the saved run, so what follows is saved as another. */
  goOn(): void {
    this.runId = freshId();
    this.heldEvents = [...this.model.step([{ type: "go-on" }])];
  }

  /** Those reached since the last call. */
  takeMilestones(): Milestone[] {
    const fresh = this.model.state.milestones.slice(this.milestonesTaken);
    this.milestonesTaken += fresh.length;
    return fresh;
  }

  /** From now on nothing of it is stored. */
  stopStoring(reason: string): void {
    this.tampering ??= reason;
  }

  /** Takes up the game's levels as they are now, if they differ or if `codeChanged`. */
  reload(codeChanged: boolean): void {
    const levels = this.request.levels ?? levelsOf(this.request.game);
    if (this.isOver || this.original || levels.size === 0 || (levels === this.levels && !codeChanged)) return;

    this.levels = levels;
    this.stopStoring("The level was reloaded");
    this.wasReloaded = true;
    this.model.reload(levels);
  }

  private playedBackFrom(tick: number): GameplayModel {
    const model = this.model.seek(tick);
    model.pilots.push(replayOf(this.model.recording));
    return model;
  }
}
