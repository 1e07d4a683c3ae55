import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { compound, touchesCircle } from "#engine/physics/collider";
import { easeInOut } from "#engine/physics/easing";
import { TURN } from "#engine/physics/trig";
import { approach, lerp, type Vector } from "#engine/physics/vector";
import type { Run } from "../run";
import { burnBelow, fireFan, ORB } from "../shots";
import { type Boss, type BossKind, byRage, charge, hasArrived, type Move, REEL_TICKS, rageOf } from "./boss";

const HOVER = 136;
const RING = { calm: 8, perStomp: 2, speed: 1.3 } as const;
const GLIDE_TICKS: number = seconds(1);
// In pixels a tick.
const FALL_SPEED = 4;
const RISE_SPEED = 2;
const RUNE_RADIUS = 12;

/**
 * Each round's runes: fractions of the way across the arena, and their heights in turn. A double jump reaches
 * all.
 */
const RUNE_ROUNDS: readonly { readonly across: readonly number[]; readonly up: readonly number[] }[] = [
  { across: [0.25, 0.5, 0.9], up: [56, 100, 92] },
  { across: [0.1, 0.38, 0.9], up: [92, 30, 92] },
  { across: [0.04, 0.3, 0.7, 0.96], up: [30, 96, 96, 30] },
  { across: [0.1, 0.3, 0.5, 0.7, 0.9], up: [100, 24, 100, 24, 100] },
];
/** Where it may glide to, as fractions of the way across. */
const PERCHES: readonly number[] = [0.22, 0.4, 0.6, 0.78];

/** After so many stomps, every other glide drags a laser along the floor. */
const SCORCHING_RAGE = 2;

const GLIDE: Move = {
  ticks: GLIDE_TICKS,
  sheet: "side-scroll/warden",
  marksGoal: true,
  start: choosePerch,
  act: glide,
  until: hasNoRunes,
  next: orFall("stare"),
};

const STARE: Move = {
  ticks: seconds(0.8),
  sheet: "side-scroll/warden-staring",
  trembles: true,
  start: charge,
  act: loseRunes,
  until: hasNoRunes,
  next: orFall("ring"),
};

/** Glides about, loosing rings of orbs. Its runes hold it up: touch them all and it falls. */
export const WARDEN: BossKind = {
  title: "Rift Warden",
  hints: { guarded: "Touch every rune to bring it down", open: "It is down. Stomp it now!" },
  health: RUNE_ROUNDS.length,
  shape: compound([0, -28, 30]),
  width: 96,
  middle: 28,
  crown: 58,
  hover: HOVER,

  moves: {
    enter: {
      ticks: seconds(0.8),
      sheet: "side-scroll/warden",
      start: raiseRunes,
      act: loseRunes,
      until: hasNoRunes,
      next: orFall("stare"),
    },

    glide: GLIDE,

    scorch: {
      ...GLIDE,
      laser: "burning",
      start(boss: Boss, run: Run): void {
        choosePerch(boss, run);
        emit(run, "laser", boss);
      },
      act(boss: Boss, run: Run): void {
        glide(boss, run);
        burnBelow(run, boss);
      },
    },

    aim: { ...STARE, laser: "warning", next: orFall("scorch") },
    stare: STARE,

    ring: {
      ticks: seconds(0.4),
      sheet: "side-scroll/warden",
      start(boss: Boss, run: Run): void {
        const count = byRage(WARDEN, run, RING);
        const ring = { count, gap: TURN / count, speed: RING.speed, angle: boss.attacks++ };
        fireFan(run, ORB, { x: boss.x, y: boss.y - WARDEN.middle }, ring);
      },
      act: loseRunes,
      until: hasNoRunes,
      next(boss: Boss, run: Run): string {
        const scorches = rageOf(WARDEN, run) >= SCORCHING_RAGE && boss.attacks % 2 === 1;
        return orFall(scorches ? "aim" : "glide")(boss);
      },
    },

    fall: {
      ticks: seconds(2),
      sheet: "side-scroll/warden-fallen",
      guard: "harmless",
      act: (boss: Boss): void => flyTo(boss, boss.arena.floor, FALL_SPEED),
      until: hasArrived,
      next: "lie",
    },

    lie: {
      ticks: seconds(4.5),
      sheet: "side-scroll/warden-fallen",
      guard: "open",
      start: (boss: Boss, run: Run): void => emit(run, "boss-slams", boss),
      next: "rise",
    },

    rise: {
      ticks: seconds(2),
      sheet: "side-scroll/warden",
      guard: "harmless",
      act: (boss: Boss): void => flyTo(boss, boss.arena.floor - HOVER, RISE_SPEED),
      until: hasArrived,
      next: "enter",
    },

    reel: { ticks: REEL_TICKS, sheet: "side-scroll/warden-fallen", guard: "harmless", next: "rise" },
  },
};

function spotIn({ arena }: Boss, across: number, up: number): Vector {
  return { x: lerp(arena.left, arena.right, across), y: arena.floor - up };
}

function choosePerch(boss: Boss, run: Run): void {
  const perches = PERCHES.map((across) => spotIn(boss, across, HOVER));
  boss.to = run.random.pick(perches.filter(({ x }) => Math.abs(x - boss.x) > 1));
  emit(run, "boss-glides", boss);
}

function glide(boss: Boss, run: Run): void {
  boss.x = lerp(boss.from.x, boss.to.x, easeInOut(boss.clock / GLIDE_TICKS));
  loseRunes(boss, run);
}

function raiseRunes(boss: Boss, run: Run): void {
  const round = RUNE_ROUNDS[rageOf(WARDEN, run)];
  boss.runes = round?.across.map((across, rune) => spotIn(boss, across, round.up[rune] ?? 0)) ?? [];
}

function loseRunes(boss: Boss, run: Run): void {
  const touched = boss.runes.find(({ x, y }) => touchesCircle(run.astronaut, { x, y, radius: RUNE_RADIUS }));
  if (touched) {
    boss.runes = boss.runes.filter((rune) => rune !== touched);
    emit(run, "rune", touched, { amount: boss.runes.length });
  }
}

function hasNoRunes({ runes }: Boss): boolean {
  return runes.length === 0;
}

function orFall(move: string): (boss: Boss) => string {
  return (boss: Boss): string => (hasNoRunes(boss) ? "fall" : move);
}

function flyTo(boss: Boss, y: number, speed: number): void {
  boss.y = approach(boss.y, y, speed);
}
