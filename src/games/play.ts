import { levelsOf } from "../content/levels";
import type { Seat, UserAction } from "../model/actions";
import { GameplayModel, replayOf } from "../model/gameplay-model";
import type { Levels } from "../model/mode";
import type { GameSetup, Options } from "../model/setup";
import type { GameEvent, Milestone } from "../model/world";
import type { Vector } from "../physics/vector";
import type { Atlas } from "../render/atlas";
import { Effects } from "../render/effects";
import type { Cabinet } from "./cabinet";
import { cabinetOf } from "./cabinets";
import { startGame } from "./game";
import type { Order } from "./order";

/** What two seats carry from one rematch to the next. */
export interface Series {
  readonly tally: [number, number];
  readonly nicknames: [string, string];
}

/** One game in the browser, from its start to its result: the model, its effects, and what may be stored of it. */
export class Play {
  readonly cabinet: Cabinet;
  readonly effects: Effects;
  series: Series = { tally: [0, 0], nicknames: ["", ""] };
  /** Where the camera stood when the game was last drawn. */
  camera: Vector = { x: 0, y: 0 };
  wasSlowed = false;
  /** A debug tool or a reload has changed the game. */
  private tampering: string | undefined;
  private wasReloaded = false;
  private milestonesTaken = 0;
  /** Of the tick that went on from a win, which runs before there is a screen to show them. */
  private heldEvents: GameEvent[] = [];

  private constructor(
    readonly order: Order,
    readonly model: GameplayModel,
    private levels: Levels<unknown>,
    private readonly atlas: Atlas,
    /** The game that this one is a replay of. */
    readonly original?: Play,
  ) {
    this.cabinet = cabinetOf(order.game);
    this.effects = new Effects(atlas);
  }

  static start(order: Order, chosenOptions: Options, atlas: Atlas): Play {
    const { game, rank, seed = freshSeed(), level = null, levels = levelsOf(game) } = order;
    const options = { ...chosenOptions, ...rank.options, ...order.options };
    const setup: GameSetup = { mode: game.id, difficulty: rank.difficulty, seed, level, options };

    return new Play(
      order,
      startGame(game, setup, levels, order.autopilot ? "autopilot" : "person"),
      levels,
      atlas,
    );
  }

  /** The same game again, from its recorded actions. */
  replay(): Play {
    const model = new GameplayModel(this.order.game.mode, this.model.state.setup, this.levels);
    model.pilots.push(replayOf(this.model.recording));

    const replay = new Play(this.order, model, this.levels, this.atlas, this);
    replay.series = this.series;
    return replay;
  }

  get canReplay(): boolean {
    return !this.wasReloaded;
  }

  get canGoOn(): boolean {
    return this.model.mode.canGoOn?.(this.model.state) ?? false;
  }

  get people(): 0 | 1 | 2 {
    if (this.order.autopilot || this.original) return 0;
    return this.order.game.opponent?.(this.model.state.setup) === "person" ? 2 : 1;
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
    return winner === 0 || (winner === 1 && this.order.game.opponent?.(this.model.state.setup) === "person");
  }

  /** Why neither score nor progress is stored, if so. */
  get unstored(): string | undefined {
    return this.people === 0 ? "The autopilot played" : (this.order.unstored ?? this.tampering);
  }

  /** Why the score does not rank, if so. */
  get unranked(): string | undefined {
    return this.unstored ?? this.model.state.unranked ?? (this.wasSlowed ? "The game was slowed" : undefined);
  }

  advance(ms: number, actions: readonly UserAction[] = []): GameEvent[] {
    const events = [...this.heldEvents.splice(0), ...this.model.advance(ms, actions)];
    this.effects.advance(ms / 1000);
    for (const event of events) this.cabinet.cues[event.type]?.show?.(this.effects, event);
    return events;
  }

  goOn(): void {
    this.heldEvents = [...this.model.step([{ type: "go-on" }])];
  }

  /** Those reached since the last call. */
  takeMilestones(): Milestone[] {
    const fresh = this.model.state.milestones.slice(this.milestonesTaken);
    this.milestonesTaken += fresh.length;
    return fresh;
  }

  noteDebugTool(): void {
    this.tampering ??= "Debug tools were used";
  }

  /** Takes up the game's levels as they are now, if they differ or if `codeChanged`. */
  reload(codeChanged: boolean): void {
    const levels = this.order.levels ?? levelsOf(this.order.game);
    if (this.isOver || this.original || levels.size === 0 || (levels === this.levels && !codeChanged)) return;

    this.levels = levels;
    this.tampering ??= "The level was reloaded";
    this.wasReloaded = true;
    this.model.reload(levels);
  }
}

function freshSeed(): string {
  return (crypto.getRandomValues(new Uint32Array(1))[0] as number).toString(36);
}
