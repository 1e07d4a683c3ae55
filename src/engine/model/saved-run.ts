// A run in progress as JSON. Its lasting part opens in every later release; its exact part, under the same rules.

import * as v from "valibot";
import { version } from "../../../package.json";
import { checksum, jsonOf } from "./checksum";
import { GameplayModel, type Pilot } from "./gameplay-model";
import { type Beginning, History, type Snapshot, snapshotChecksum } from "./history";
import type { Levels, Mode } from "./mode";
import { RecordingWriter, readRecording } from "./recording";
import { DIFFICULTIES, type GameSetup } from "./setup";
import { COUNT, OPTIONS, SCORE, STAGE_START, type StageStart } from "./stage";
import { seconds } from "./units";
import type { Work } from "./work";
import type { World } from "./world";

/**
 * To keep a saved run small, of the snapshots within a stage it has only the last, and one for each such
 * span.
 */
const SAVED_SNAPSHOT_SPAN: number = seconds(120);
/** In characters. A run that goes on for hours keeps its snapshots further apart. */
const MOST_SAVED_SNAPSHOT_TEXT = 1_000_000;

export interface SavedRun {
  readonly setup: GameSetup;
  /** At least one. The last is the stage being played. */
  readonly stageStarts: readonly StageStart[];
  /** As they stood when the run was saved. */
  readonly tick: number;
  readonly score: number;
  readonly lives: number;
  /** Only this file knows its form, which any release may change. */
  readonly exact?: unknown;
}

export const SAVED_RUN: v.GenericSchema<SavedRun> = v.object({
  setup: v.object({
    mode: v.string(),
    difficulty: v.picklist(DIFFICULTIES),
    seed: v.string(),
    level: v.nullable(v.string()),
    options: OPTIONS,
  }),
  stageStarts: v.pipe(v.array(STAGE_START), v.minLength(1)),
  tick: COUNT,
  score: SCORE,
  lives: COUNT,
  exact: v.optional(v.unknown()),
});

/** A saved run that cannot be continued at all. The message says what is wrong with it. */
export class DamagedRun extends Error {}

/** The part of a `Game` that saving needs. */
interface Rules<State extends World, Level> {
  readonly id: string;
  readonly rulesVersion: number;
  readonly mode: Mode<State, Level>;
}

export interface Continued<State extends World = World, Level = unknown> {
  readonly model: GameplayModel<State, Level>;
  /** Why it goes on from its last stage start, or null if it is at the very tick that was saved. */
  readonly setBack: "rules-changed" | "damaged" | null;
}

interface Exact {
  /** The recording is good while this is the same: the rules version, and the content of the levels. */
  readonly rules: string;
  /** The snapshots are good while this is the same too: the release, and the form of its state. */
  readonly layout: string;
  /** A `Summary`, as JSON. */
  readonly summary: string;
  readonly inputs: string;
  /** Of `summary` and `inputs`. */
  readonly checksum: number;
  readonly snapshots: Snapshot[];
}

interface Summary {
  readonly setup: GameSetup;
  readonly origin?: StageStart;
  readonly tick: number;
  readonly score: number;
  readonly lifeLosses: number[];
}

const EXACT: v.GenericSchema<Exact> = v.object({
  rules: v.string(),
  layout: v.string(),
  summary: v.string(),
  inputs: v.string(),
  checksum: v.number(),
  snapshots: v.array(v.object({ tick: COUNT, text: v.string(), checksum: v.number() })),
});

/** Saves one run again and again. Make it as the run opens: that takes the time, so that `save` takes little. */
export class RunSaver<State extends World = World, Level = unknown> {
  private readonly writer: RecordingWriter;
  private readonly rules: string;
  private readonly layout: string;

  constructor(
    game: Rules<State, Level>,
    private readonly model: GameplayModel<State, Level>,
  ) {
    this.rules = rulesOf(game, model.history.beginning.levels);
    this.layout = layoutOf(model.history.beginning);
    this.writer = new RecordingWriter(model.recording);
    this.writer.textUpTo(model.state.tick);
  }

  /** With enough snapshots to seek quickly anywhere in the run, once it is continued. */
  save(): SavedRun {
    const { snapshots, stageStarts } = this.model.history;
    const spanOf = (index: number): number =>
      Math.floor((snapshots[index]?.tick ?? Infinity) / SAVED_SNAPSHOT_SPAN);
    const isStageStart = ({ tick }: Snapshot): boolean => stageStarts.some((start) => start.tick === tick);

    const useful = snapshots.filter(
      (snapshot, index) => isStageStart(snapshot) || spanOf(index) !== spanOf(index + 1),
    );
    const length = useful.reduce((sum, { text }) => sum + text.length, 0);
    const stride = Math.ceil(length / MOST_SAVED_SNAPSHOT_TEXT);
    return this.saveWith(useful.filter((_, index) => (useful.length - 1 - index) % stride === 0));
  }

  /** Smaller, for saving every few seconds. It continues just as fast, but a seek back replays from the start. */
  quickSave(): SavedRun {
    return this.saveWith(this.model.history.snapshots.slice(-1));
  }

  private saveWith(snapshots: Snapshot[]): SavedRun {
    const { rules, layout, model } = this;
    const { beginning, stageStarts, lifeLosses, canReplay } = model.history;
    const { setup, tick } = model.state;
    const { score, lives } = model.getStatus();

    const lasting = { setup, stageStarts: [...stageStarts], tick, score, lives };
    if (!canReplay) return lasting;

    const summary = JSON.stringify({
      setup,
      origin: beginning.origin,
      tick,
      score,
      lifeLosses,
    } satisfies Summary);
    const inputs = this.writer.textUpTo(tick);
    const exact: Exact = {
      rules,
      layout,
      summary,
      inputs,
      checksum: checksum(inputs, checksum(summary)),
      snapshots,
    };
    return { ...lasting, exact };
  }
}

/** Throws a `DamagedRun` if even the lasting part cannot be read. `pilots` are as for `GameplayModel.seek`. */
export function* continueRun<State extends World, Level>(
  game: Rules<State, Level>,
  levels: Levels<Level>,
  record: unknown,
  pilots: readonly Pilot<State>[] = [],
): Work<Continued<State, Level>> {
  const saved = orDamaged(() => v.parse(SAVED_RUN, record));
  if (saved.setup.mode !== game.id) throw new DamagedRun(`The saved run is not of ${game.id}`);

  const exact = yield* openExactly(game, levels, saved, pilots);
  if (typeof exact !== "string") return { model: exact, setBack: null };

  const model = restartStage(game.mode, saved.setup, levels, saved.stageStarts.at(-1) as StageStart);
  model.pilots.push(...pilots);
  return { model, setBack: exact };
}

/** A game that begins at a stage start from any release, with its score, lives and build. */
export function restartStage<State extends World, Level>(
  mode: Mode<State, Level>,
  setup: GameSetup,
  levels: Levels<Level>,
  origin: StageStart,
): GameplayModel<State, Level> {
  return orDamaged(
    () => new GameplayModel(mode, setup, levels, new History({ mode, setup, levels, origin })),
  );
}

function* openExactly<State extends World, Level>(
  game: Rules<State, Level>,
  levels: Levels<Level>,
  { exact, stageStarts }: SavedRun,
  pilots: readonly Pilot<State>[],
): Work<GameplayModel<State, Level> | "rules-changed" | "damaged"> {
  if (!v.is(v.object({ rules: v.literal(rulesOf(game, levels)) }), exact)) return "rules-changed";
  if (!v.is(EXACT, exact) || exact.checksum !== checksum(exact.inputs, checksum(exact.summary)))
    return "damaged";
  yield;

  const { setup, origin, tick, score, lifeLosses } = JSON.parse(exact.summary) as Summary;
  const beginning = { mode: game.mode, setup, levels, origin };
  const isSound = (snapshot: Snapshot): boolean => snapshot.checksum === snapshotChecksum(snapshot);
  const snapshots = exact.layout === layoutOf(beginning) ? exact.snapshots.filter(isSound) : [];
  yield;
  const recording = readRecording(exact.inputs);
  yield;

  const history = new History(beginning, { recording, stageStarts: [...stageStarts], lifeLosses, snapshots });
  const model = yield* GameplayModel.replayed(history, tick, pilots);
  // A rule that changed with no new version would lead elsewhere.
  return model.state.tick === tick && model.getStatus().score === score ? model : "rules-changed";
}

const levelChecksums: WeakMap<object, number> = new WeakMap();

function rulesOf<State extends World, Level>(
  { rulesVersion, mode }: Rules<State, Level>,
  levels: Levels<Level>,
): string {
  // The checksum is that of the two in one list. The levels are the long part, and never change.
  const opening = levelChecksums.get(levels) ?? checksum(`[${jsonOf(levels)},`);
  levelChecksums.set(levels, opening);
  return `${rulesVersion}/${checksum(`${jsonOf(mode.constants())}]`, opening)}`;
}

function layoutOf<State extends World, Level>(beginning: Beginning<State, Level>): string {
  const history = new History(beginning);
  const state = history.firstState();
  return beginning.mode.canSnapshot?.(state) === false
    ? version
    : `${version}/${checksum(history.textOf(state))}`;
}

/** Whatever goes wrong in opening stored data is blamed on the data. */
function orDamaged<T>(open: () => T): T {
  try {
    return open();
  } catch (cause) {
    const place = v.isValiError(cause) ? v.getDotPath(cause.issues[0]) : null;
    throw new DamagedRun(`The saved run is damaged: ${place ? `its "${place}"` : "it"} cannot be read`, {
      cause,
    });
  }
}
