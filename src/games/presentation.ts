import type { ControlScheme } from "#engine/input/control-scheme";
import type { Levels } from "#engine/model/mode";
import {
  DIFFICULTIES,
  DIFFICULTY_NAMES,
  type Difficulty,
  type Options,
  type OptionValue,
} from "#engine/model/setup";
import type { World } from "#engine/model/world";
import type { Cue } from "#engine/render/cue";
import type { UprightView, View } from "#engine/render/view";
import type { GameCard } from "./card";
import type { GhostRacing } from "./ghost";
import type { Figures } from "./logbook-figures";
import type { Seed } from "./seed";
import type { StartPage } from "./start-page";
import type { StartRequest } from "./start-request";

export const POSTER_WIDTH = 96;
export const POSTER_HEIGHT = 52;

/** All that the scenes know about a game: how it looks, sounds and is controlled, and what its menus offer. */
export interface GamePresentation<State extends World = World, Level = unknown> extends GameCard {
  readonly help: Help;

  /** The menu's Mode, Players and Difficulty rows choose among these. Each has a score table. */
  readonly presets: readonly DifficultyPreset[];
  /** The ways to start. If there are several, the menu lists them with the first in focus. */
  starts?(progress: Progress, levels: Levels<Level>, preset: DifficultyPreset): readonly Start[];
  /** More rows for the game's page in the menu, such as the ship. Their values reach the model as `options`. */
  choices?(preset: DifficultyPreset, figures: Figures): readonly ChoiceRow[];
  /** Has the last word on a request: settles what it leaves open, and tells the model of the player's past. */
  prepare?(request: StartRequest, figures: Figures): StartRequest;
  /** The page that leaving this game leads to, however the game was started. */
  returnsTo?(state: State): Start | undefined;
  /** The game's rows in Options. Their values reach the model as `options`. */
  readonly options?: { readonly heading: string; readonly rows: readonly OptionRow[] };
  /** Shows the seed and a link to it on Pause and the result screens. */
  readonly showsSeed?: boolean;

  readonly controls: ControlScheme;
  /** The stage's y for the bottom of the card that shows the controls: where it hides least. Default 256. */
  readonly controlsCardBottom?: number;
  /** How long that card stays. Default 6. */
  readonly controlsCardSeconds?: number;
  /** In pixels: how far a feat's notice keeps from the stage's side, to clear the gauges there. Default 92. */
  readonly featNoticeInset?: number;
  readonly view: View<State>;
  /** For a game that is played from both ends of an upright screen. */
  readonly upright?: UprightView<State>;
  /** For a game whose levels can be raced against a ghost. */
  readonly ghosts?: GhostRacing<State>;
  /** The sound and effects of every event. */
  readonly cues: Readonly<Record<State["events"][number]["type"], Cue>>;
  /** Lifts banners above whatever fills the middle of the stage, such as cards. */
  lowestBannerTop?(state: State): number | undefined;
  /** What the player has fitted or gathered. Pause and the result show it. */
  loadout?(state: State): readonly LoadoutItem[];
  /** The track in `assets/music/` that should be playing now, if any. */
  music(state: State): string | null;
  /** `names` are those that two people have given. A seat with none has "". */
  result(state: State, names?: readonly [string, string]): Result;
}

export interface LoadoutItem {
  readonly sheet: string;
  readonly label: string;
}

export interface Help {
  /** At most 220 characters. Each sentence stands on a line of its own. */
  readonly goal: string;
  /** Help splits them into pages. A name and a note each have up to 30 characters. */
  readonly things: readonly HelpEntry[];
}

export interface HelpEntry {
  readonly sheet: string;
  readonly name: string;
  readonly note: string;
  /** The heading that it stands under. Without one, that of the entry before. */
  readonly group?: string;
  /** Only the first frame shows, for a sheet whose frames are not a motion. */
  readonly isStill?: boolean;
}

export interface DifficultyPreset {
  /** Names the score table in stored records, so it never changes. */
  readonly id: string;
  readonly label: string;
  /** One line of at most 70 characters. */
  readonly hint: string;
  readonly difficulty: Difficulty;
  /** Options that set this preset apart. A link that sets them plays this preset. */
  readonly options?: Options;
  /** What the menu's Mode row calls it, in a game that has several. */
  readonly variant?: string;
}

export interface Start {
  /** At most 30 characters. */
  readonly label: string;
  readonly hint: string;
  readonly level?: string;
  /** A fixed seed. Without it, each game draws a fresh one. */
  readonly seed?: Seed;
  /** A challenge carries only those among the game's `linkOptions`. */
  readonly options?: Options;
  /** Opens a page of the game's own, such as a map, in place of starting. Its code loads only then. */
  readonly page?: () => Promise<StartPage>;
}

/** The milestones reached in this game, each with its fewest ticks if it is timed. */
export type Progress = ReadonlyMap<string, number | null>;

export interface OptionRow {
  /** Names the setting in storage, so it never changes. */
  readonly id: string;
  readonly label: string;
  readonly choices: readonly (readonly [value: OptionValue, label: string])[];
  readonly initial: OptionValue;
  /** A change reaches a running game at once, as an `option` action. Otherwise, the next game. */
  readonly live?: boolean;
}

export interface ChoiceRow extends Omit<OptionRow, "live"> {
  /** One line about a value, shown while the row has the focus. */
  hintOf(value: OptionValue): string;
}

export interface Result {
  readonly headline: string;
  /** The figures to record, where those are not seat 0's. */
  readonly score?: number;
  readonly livesLost?: number;
  /** For a run that is a race against the clock, once it is finished: a challenge is for this time. */
  readonly ticks?: number;
  /** What the score is, where "Final score" would mislead. */
  readonly scoreLabel?: string;
  /** Stands in the place of the score and the time, in a game that is not for points. */
  readonly figure?: string;
  /** What lost lives are, where "Lives lost" would mislead. */
  readonly lossLabel?: string;
  /** The sprite beside a win's headline, in place of the trophy. */
  readonly emblem?: string;
  /** What going on is, where "Go on" says too little. */
  readonly goOnLabel?: string;
  /** Up to three rows beside the usual ones. One with a usual row's label takes its place. */
  readonly facts?: readonly (readonly [label: string, value: string])[];
  /** Up to 36 characters, kept with the score and shown in its row. */
  readonly note?: string;
  /** The game to offer next, such as the full run after its tutorial. */
  readonly sequel?: Pick<Start, "label" | "level" | "options"> & {
    /** It stands after Retry, which then keeps the focus. */
    readonly isAside?: boolean;
  };
  /** What is next within reach. It stands in place of "Not ranked" in a way to play that never is. */
  outlook?(figures: Figures): string;
  /** What the seats are called, in a game that keeps a tally over rematches. */
  readonly seatNames?: readonly [string, string];
  /** The win does not count in that tally. */
  readonly isVoid?: boolean;
  /** The character who had the computer's seat. The score is recorded as against them. */
  readonly rival?: Speech;
}

export interface Speech {
  readonly name: string;
  /** The sheet of their face. */
  readonly sheet: string;
  readonly words: string;
}

/** The four difficulties as presets, given a hint for each. */
export function difficultyPresets(hints: Readonly<Record<Difficulty, string>>): DifficultyPreset[] {
  return DIFFICULTIES.map((id) => ({ id, label: DIFFICULTY_NAMES[id], hint: hints[id], difficulty: id }));
}

export function playersOf({ options }: DifficultyPreset): number {
  return Number(options?.players ?? 1);
}

/** What sets a preset's table apart from others of the same label, such as "Original, 2 players". */
export function groupOf(preset: DifficultyPreset): string {
  const isForTwo = playersOf(preset) > 1 && preset.variant !== undefined;
  return `${preset.variant ?? ""}${isForTwo ? ", 2 players" : ""}`;
}

/** A preset's name where it stands alone, such as "Onslaught, Master". */
export function tableNameOf(preset: DifficultyPreset): string {
  const group = groupOf(preset);
  return group.endsWith(preset.label) ? group : [group, preset.label].filter(Boolean).join(", ");
}
