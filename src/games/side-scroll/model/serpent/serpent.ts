import { perSecond, seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { type Body, compound, type Shape, touches } from "#engine/physics/collider";
import { arch } from "#engine/physics/easing";
import { approach, clamp } from "#engine/physics/vector";
import { middleOf } from "../astronaut/astronaut";
import { loseLife } from "../astronaut/health";
import { difficultyRules } from "../difficulty";
import type { Run } from "../run";
import { TILE_SIZE } from "../tiles";

/** (x, y) is the middle of its head. */
export interface Serpent extends Body {
  vx: number;
  vy: number;
  /** How far a feint has thrust its head ahead of (x, y), in pixels. */
  feint: number;
  isFrenzied: boolean;
}

const HEAD: Shape = compound([-8, 0, 26], [20, 2, 18]);

// Distances behind the astronaut, in pixels.
/** Where it starts, and where it is set back to after a lost life or a boss. */
const HEAD_START: number = 30 * TILE_SIZE;
/** Farther back than this it hurries, so that it is never forgotten. */
const HURRY_GAP: number = 24 * TILE_SIZE;
const WIDEST_GAP: number = 44 * TILE_SIZE;
const ROAR_GAP: number = 12 * TILE_SIZE;
/** How far short of an arena's gate it waits out the fight. */
const WAITING_GAP: number = 3 * TILE_SIZE;

/** In a frenzy it surges up to this gap, at so many pixels a tick. Nearer than that it keeps its usual pace. */
const FRENZY = { gap: 11 * TILE_SIZE, speed: 8 } as const;

const HURRY = 1.5;
/** The fraction of the height between its head and the astronaut that it closes each tick. */
const RISE = 0.04;
const GROWL_PERIOD: number = seconds(1.2);

/** Even when far behind, it shows itself: every so often it feints onto the stage, but stops well short. */
const FEINT = {
  period: 6 * GROWL_PERIOD,
  ticks: 2 * GROWL_PERIOD,
  ontoStage: 56,
  short: 130,
  speed: 14,
} as const;

/** A serpent a fair way behind the astronaut, if the level has one. */
export function createSerpent({ level, astronaut }: Pick<Run, "level" | "astronaut">): Serpent | null {
  if (level.serpentSpeed === 0) return null;
  return {
    x: astronaut.x - HEAD_START,
    y: middleOf(astronaut).y,
    vx: 0,
    vy: 0,
    feint: 0,
    isFrenzied: false,
    shape: HEAD,
  };
}

/** From 0 when it is far off, or waiting, to 1 at the astronaut's heels. */
export function serpentThreat({ serpent, astronaut, boss }: Run): number {
  return serpent && !boss ? clamp(1 - (astronaut.x - serpent.x) / HURRY_GAP, 0, 1) : 0;
}

export function moveSerpent(run: Run): void {
  const { serpent, astronaut } = run;
  if (!serpent) return;

  updateFrenzy(run, serpent);
  const gap = astronaut.x - serpent.x;
  const isStopped = run.aids.chaserStopped;
  serpent.vx = isStopped ? 0 : nextX(run, serpent) - serpent.x;
  serpent.vy = isStopped ? 0 : (middleOf(astronaut).y - serpent.y) * RISE;
  serpent.x += serpent.vx;
  serpent.y += serpent.vy;
  serpent.feint = run.boss || isStopped ? approach(serpent.feint, 0, FEINT.speed) : feintOf(run, serpent);
  if (run.boss || isStopped) return;

  const threat = serpentThreat(run);
  if (run.clock % GROWL_PERIOD === 0) {
    if (gap < ROAR_GAP || serpent.feint > 0) emit(run, "serpent-roar", serpent, { amount: threat });
    else if (threat > 0) emit(run, "serpent-near", serpent, { amount: threat });
  }
  if (touches(serpent, astronaut) && !run.aids.invulnerable) loseLife(run, "Swallowed");
}

function updateFrenzy(run: Run, serpent: Serpent): void {
  const {
    astronaut,
    boss,
    level: { frenzy },
  } = run;
  const isFrenzied = frenzy !== null && !boss && astronaut.x >= frenzy.left && astronaut.x < frenzy.right;
  if (isFrenzied && !serpent.isFrenzied) emit(run, "frenzy", serpent);
  serpent.isFrenzied = isFrenzied;
}

function feintOf({ clock, camera, astronaut }: Run, serpent: Serpent): number {
  const fraction = (clock % FEINT.period) / FEINT.ticks;
  if (fraction >= 1) return 0;

  const farthest = Math.min(camera.x + FEINT.ontoStage, astronaut.x - FEINT.short);
  const wanted = Math.max(0, farthest - serpent.x) * Math.sqrt(arch(fraction));
  return Math.min(wanted, serpent.feint + FEINT.speed);
}

/** It heads for the astronaut, so there is no jumping over it. */
function nextX(run: Run, serpent: Serpent): number {
  const { astronaut, boss, level } = run;
  const speed = perSecond(level.serpentSpeed * TILE_SIZE) * difficultyRules(run).serpentPace;
  if (boss) return approach(serpent.x, boss.arena.left - WAITING_GAP, speed * HURRY);

  const hurries = astronaut.x - serpent.x > HURRY_GAP;
  return Math.max(
    approach(serpent.x, astronaut.x, hurries ? speed * HURRY : speed),
    astronaut.x - WIDEST_GAP,
    serpent.isFrenzied ? Math.min(serpent.x + FRENZY.speed, astronaut.x - FRENZY.gap) : -Infinity,
  );
}

/** After a fight it draws back, as far as it would for a new life. */
export function recoil(run: Run): void {
  const { serpent, astronaut } = run;
  if (serpent) serpent.x = approach(serpent.x, Math.min(serpent.x, astronaut.x - HEAD_START), TILE_SIZE / 2);
}
