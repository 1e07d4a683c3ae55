import type { Levels } from "#engine/model/mode";
import type { Moving } from "#engine/model/sprites";
import type { World } from "#engine/model/world";
import type { Vector } from "#engine/physics/vector";
import type { Astronaut } from "./astronaut/astronaut";
import type { Boss } from "./bosses/boss";
import type { Level } from "./level";
import type { Serpent } from "./serpent/serpent";
import type { Shots } from "./shots";
import type { Actor } from "./things/actor";

export type RunEvent =
  | "jump"
  | "double-jump"
  | "land"
  | "step"
  | "skid"
  | "sprint"
  | "winded"
  | "roll"
  | "hurt"
  | "life-lost"
  | "splash"
  | "respawn"
  | "stomp"
  | "crystal"
  | "relic"
  | "heal"
  | "extra-life"
  | "buff"
  | "debuff"
  | "effect-over"
  | "checkpoint"
  | "crack"
  | "collapse"
  | "geyser"
  | "flare"
  | "meteor"
  | "ufo"
  | "charge"
  | "spit"
  | "shoot"
  | "laser"
  | "shot-spent"
  | "serpent-near"
  | "serpent-roar"
  | "frenzy"
  | "boss-appears"
  | "boss-leaps"
  | "boss-slams"
  | "boss-revs"
  | "boss-glides"
  | "icicles"
  | "boss-opens"
  | "boss-hurt"
  | "boss-burns"
  | "boss-beaten"
  | "rune"
  | "level-start"
  | "level-clear"
  | "dive"
  | "hatch"
  | "lift-off"
  | "card";

export type CardName = "intro" | "to-mars" | "to-europa" | "to-rift" | "outro";

export type Phase = "card" | "play" | "dying" | "leaving" | "won" | "lost";

/** What starts afresh with each level. */
export interface LevelState {
  levelName: string;
  level: Level;
  /** Ticks of play in this level. */
  clock: number;
  /**
   * Every timed hazard keeps its beat by the clock, awake or not, starting from this tick, which the seed
   * picks.
   */
  firstBeat: number;
  astronaut: Astronaut;
  serpent: Serpent | null;
  boss: Boss | null;
  /** The boss's health, which outlasts the astronaut's lives. Null until they first meet. */
  bossHealth: number | null;
  /** The things near enough to be awake, and the stretch of the level that they were woken for. */
  actors: Actor[];
  stretch: number | null;
  shots: Shots;
  camera: Required<Moving>;
  checkpoint: Vector | null;
  /** Health lost and not healed, over all lives. */
  wounds: number;
  crystalsHere: number;
  /** The ids of things that are gone until the next life, and of those that have paid their points. */
  gone: Set<string>;
  paid: Set<string>;
}

/** One game of Space Escape. */
export interface Run extends World<RunEvent>, LevelState {
  levels: Levels<Level>;
  phase: Phase;
  /** Ticks since the phase began. */
  phaseAge: number;
  card: CardName;
  score: number;
  lives: number;
  livesLost: number;
  crystalsFound: number;
  relicsFound: number;
  levelsCleared: number;
}

export function enterPhase(run: Run, phase: Phase): void {
  run.phase = phase;
  run.phaseAge = 0;
}
