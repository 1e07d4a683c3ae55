import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import type { Body, Shape } from "#engine/physics/collider";
import { clamp, type Vector } from "#engine/physics/vector";
import type { Arena } from "../level";
import type { Run } from "../run";
import type { Laser } from "../shots";

/** (x, y) is the middle of its underside. */
export interface Boss extends Body {
  readonly arena: Arena;
  vx: number;
  vy: number;
  facing: number;
  /** The name of its move, and the ticks since that began. */
  move: string;
  clock: number;
  /** Attacks made since it was last open to a stomp. */
  attacks: number;
  /** The ends of the journey that it is on. */
  from: Vector;
  to: Vector;
  /** What keeps it shielded. Replaced, never changed. */
  runes: readonly Vector[];
}

/** One step of a boss's routine. */
export interface Move {
  /** After so many ticks comes the move that `next` names. */
  readonly ticks: number;
  readonly sheet: string;
  /** Without one, any touch hurts. "open" can be stomped; "harmless" is passed through. */
  readonly guard?: "open" | "harmless";
  readonly laser?: Laser;
  /** Shakes, as a warning. */
  readonly trembles?: boolean;
  /** Marks the spot that it is heading for. */
  readonly marksGoal?: boolean;
  start?(boss: Boss, run: Run): void;
  act?(boss: Boss, run: Run): void;
  /** Ends the move before its time. */
  until?(boss: Boss): boolean;
  readonly next: string | ((boss: Boss, run: Run) => string);
}

export interface BossKind {
  readonly title: string;
  /** What the player should do while it attacks, and while it can be stomped. */
  readonly hints: { readonly guarded: string; readonly open: string };
  /** The stomps that beat it. */
  readonly health: number;
  readonly shape: Shape;
  /** Its width, and the heights of its sprite's middle and of its weak spot, in pixels. */
  readonly width: number;
  readonly middle: number;
  readonly crown: number;
  /** How high over the floor it first appears. */
  readonly hover: number;
  /** It begins with "enter", and goes to "reel" after each stomp. */
  readonly moves: Readonly<Record<string, Move> & Record<"enter" | "reel", Move>>;
}

/** A figure at the start of a fight, and what each stomp adds to it. */
export interface BossMood {
  readonly calm: number;
  readonly perStomp: number;
}

export const REEL_TICKS: number = seconds(1.2);
const ROUSE_TICKS: number = seconds(0.7);

/** The nearest x at which something so wide is wholly in the arena. */
export function withinArena({ arena }: Boss, x: number, width: number): number {
  return clamp(x, arena.left + width / 2, arena.right - width / 2);
}

export function hasArrived({ vx, vy }: Boss): boolean {
  return vx === 0 && vy === 0;
}

/** The sound that warns of an attack. */
export function charge(boss: Boss, run: Run): void {
  emit(run, "charge", boss);
}

export function faceAstronaut(boss: Boss, { astronaut }: Run): void {
  boss.facing = Math.sign(astronaut.x - boss.x) || boss.facing;
}

export function middleOfArena({ left, right }: Arena): number {
  return (left + right) / 2;
}

/** Its last two moves: reeling from a stomp, and rousing itself for the move that `next` names. */
export function recovery(dazed: string, awake: string, next: string): Record<"reel" | "rouse", Move> {
  return {
    reel: { ticks: REEL_TICKS, sheet: dazed, guard: "harmless", next: "rouse" },
    rouse: { ticks: ROUSE_TICKS, sheet: awake, guard: "harmless", trembles: true, next },
  };
}

/** The stomps that it has taken, by which it grows fiercer. */
export function rageOf(kind: BossKind, { bossHealth }: Run): number {
  return kind.health - (bossHealth ?? kind.health);
}

export function byRage(kind: BossKind, run: Run, { calm, perStomp }: BossMood): number {
  return calm + perStomp * rageOf(kind, run);
}
