import type { Winner } from "#engine/model/mode";
import type { World } from "#engine/model/world";
import type { Bunker } from "./defence/bunkers";
import type { Cannon } from "./defence/cannon";
import type { Capsule } from "./defence/power-ups";
import type { TeamAim } from "./fleet/alien-fire";
import type { Alien } from "./fleet/aliens";
import type { Block } from "./fleet/march";
import type { Ufo } from "./fleet/ufo";
import type { Medal, WaveReport } from "./medals";
import type { MothershipClass } from "./mothership/designs";
import type { Mothership } from "./mothership/mothership";
import type { Bullets, Shots } from "./projectiles";
import type { Rules } from "./rules";
import type { Wave } from "./wave";

export type InvadersEvent =
  | "wave-started"
  | "wave-cleared"
  | "invasion-broken"
  | "medal-won"
  | "shot"
  | "shot-burst"
  | "bullet-fired"
  | "bullet-burst"
  | "clash"
  | "bunker-hit"
  | "piece-lost"
  | "step"
  | "block-dropped"
  | "landing-neared"
  | "armour-lost"
  | "alien-killed"
  | "last-alien-killed"
  | "streak-grew"
  | "dive-warning"
  | "dive"
  | "ufo-hum"
  | "ufo-killed"
  | "capsule-caught"
  | "capsule-lost"
  | "weapon-spent"
  | "shield-lost"
  | "cannon-hit"
  | "cannon-ready"
  | "life-restored"
  | "invaded"
  | "mothership-arrived"
  | "mothership-charged"
  | "plasma-fired"
  | "beam-burned"
  | "brood-hatched"
  | "deflected"
  | "mothership-hit"
  | "pod-killed"
  | "mothership-exposed"
  | "mothership-enraged"
  | "mothership-burned"
  | "mothership-killed";

/** What each wave sets up afresh. */
interface Battle {
  readonly wave: Wave;
  readonly startedAt: number;
  /** Above 1 once the waves have looped: it quickens the march and all enemy fire. */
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
  /** Ticks for which the enemy neither marches nor attacks: at a wave's start and after a lost life. */
  truce: number;
  ufoTimer: number;
  diveTimer: number;
  /** Ticks to the next wave, or null while this one is still being fought. */
  intermission: number | null;
  readonly report: WaveReport;
  /** Judged as the wave ends: empty until then. */
  medals: readonly Medal[];
}

/** What the result screen tells of. None of it earns points. */
interface Tally {
  /** Aliens that a shot killed. */
  kills: number;
  medals: number;
  livesLost: number;
  /** Aliens killed since the last miss or lost life. */
  streak: number;
  bestStreak: number;
}

/** What lasts from wave to wave. */
export interface Campaign extends World<InvadersEvent> {
  readonly rules: Rules;
  readonly cannon: Cannon;
  readonly teamAim: TeamAim;
  readonly record: Tally;
  waves: readonly (readonly [name: string, wave: Wave])[];
  /** From 1, and still counting when the waves loop. */
  waveNumber: number;
  /** The wave whose end wins the game, or null if it is endless. */
  finalWave: number | null;
  score: number;
  lives: number;
  winner: Winner | null;
}

export interface Invaders extends Campaign, Battle {}
