import type { Winner } from "#engine/model/mode";
import type { World } from "#engine/model/world";
import type { BonusRound } from "./bonus-round";
import type { Bunker } from "./defence/bunkers";
import type { Cannon } from "./defence/cannon";
import type { Capsule } from "./defence/power-ups";
import type { InvadersEvent } from "./events";
import type { Alien } from "./fleet/aliens";
import type { BonusRoute } from "./fleet/flights";
import type { Block } from "./fleet/march";
import type { Ufo } from "./fleet/ufo";
import type { Medal, WaveReport } from "./medals";
import type { MothershipClass } from "./mothership/designs";
import type { Mothership } from "./mothership/mothership";
import type { Bullets, Shots } from "./projectiles";
import type { Rules } from "./rules";
import type { Gauge } from "./scoring/gauge";
import type { NamedWave, Wave } from "./wave";

/** What each wave sets up afresh. */
interface Battle {
  readonly wave: Wave;
  readonly startedAt: number;
  /** Above 1 once the waves have looped, or against two cannons: it quickens the march and all enemy fire. */
  readonly tempo: number;
  readonly shots: Shots;
  readonly bullets: Bullets;
  block: Block;
  aliens: Alien[];
  bunkers: Bunker[];
  capsules: Capsule[];
  ufo: Ufo | null;
  mothership: Mothership | null;
  /** The mothership that is still to come in this wave. */
  mothershipDue: MothershipClass | null;
  bonus: BonusRound | null;
  /** The bonus round that has been opened, and comes when the enemy is gone. */
  bonusDue: BonusRoute | null;
  /** Ticks until two shots can fuse again. */
  fusionTimer: number;
  /** Ticks for which the enemy neither marches nor attacks: at a wave's start and after a lost life. */
  truce: number;
  ufoTimer: number;
  diveTimer: number;
  /** Ticks to the next wave, or null while this one is still being fought. */
  intermission: number | null;
  /** Ticks into the scene that follows the last wave. */
  finaleAge: number;
  readonly report: WaveReport;
  /** Judged as the wave ends: empty until then. */
  medals: readonly Medal[];
}

/** What the result screen tells of. */
interface Tally {
  /** Aliens that a shot killed. */
  kills: number;
  medals: number;
  livesLost: number;
  /** Aliens killed since the last miss or lost life. */
  streak: number;
  bestStreak: number;
  /** Columns and rows. */
  lines: number;
  rescues: number;
}

/** What lasts from wave to wave. */
export interface Campaign extends World<InvadersEvent> {
  readonly rules: Rules;
  /** By seat. */
  readonly cannons: readonly [Cannon, ...Cannon[]];
  readonly gauge: Gauge;
  readonly record: Tally;
  waves: readonly NamedWave[];
  /** The number of the wave that the game began with. */
  readonly firstWave: number;
  /** From 1, and still counting when the waves loop. */
  waveNumber: number;
  /** The wave whose end wins the game, or null if it is endless. */
  finalWave: number | null;
  score: number;
  lives: number;
  winner: Winner | null;
}

export interface Invaders extends Campaign, Battle {}
