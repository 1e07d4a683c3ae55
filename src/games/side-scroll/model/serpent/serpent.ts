import { isTrial } from "#engine/model/time-trial";
import { perSecond, STAGE_HEIGHT, seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { type Body, compound, type Shape, touches } from "#engine/physics/collider";
import { arch } from "#engine/physics/easing";
import { approach, clamp } from "#engine/physics/vector";
import { middleOf } from "../astronaut/astronaut";
import { loseLife } from "../astronaut/health";
import { depthOf, HEADINGS, pointAt } from "../course";
import { difficultyRules } from "../difficulty";
import type { Level } from "../level";
import type { Run } from "../run";
import { TILE_SIZE } from "../tiles";

/** (x, y) is the middle of its head. */
export interface Serpent extends Body {
  vx: number;
  vy: number;
  /** How far a feint has thrust its head ahead of (x, y) along the course, in pixels. */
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

/** The stage is lower than it is wide, so in a climb or a descent the gaps above are this much shorter. */
const UPRIGHT_SCALE = 0.6;

const HURRY = 1.5;
/** The fraction of the way to the astronaut, across the course, that it closes each tick. */
const RISE = 0.04;
const ARRIVAL: number = seconds(0.25);
const GROWL_PERIOD: number = seconds(1.2);

/** Even when far behind, it shows itself: every so often it feints onto the stage, but stops well short. */
const FEINT = {
  period: 6 * GROWL_PERIOD,
  ticks: 2 * GROWL_PERIOD,
  ontoStage: 56,
  short: 130,
  /** Its first feint in a level is its arrival, which shows its whole head. */
  firstShort: 84,
  speed: 14,
} as const;

/** A serpent a fair way behind the astronaut, if the level has one. */
export function createSerpent({ level, astronaut }: Pick<Run, "level" | "astronaut">): Serpent | null {
  if (level.serpentSpeed === 0) return null;
  const { course } = level;
  const { across, angle } = HEADINGS[course];
  const middle = middleOf(astronaut);
  return {
    ...pointAt(course, depthOf(course, middle) - HEAD_START * scaleOf(level), middle[across]),
    rotation: angle,
    vx: 0,
    vy: 0,
    feint: 0,
    isFrenzied: false,
    shape: HEAD,
  };
}

function scaleOf({ course }: Level): number {
  return HEADINGS[course].axis === "x" ? 1 : UPRIGHT_SCALE;
}

/** How far it is behind the astronaut along the course, in pixels. */
export function gapOf({ level: { course }, astronaut }: Run, serpent: Serpent): number {
  return depthOf(course, middleOf(astronaut)) - depthOf(course, serpent);
}

/** Sets its speed along the course, and across it. */
export function headOn({ level }: Run, serpent: Serpent, along: number, across: number): void {
  const { x, y } = pointAt(level.course, along, across);
  serpent.vx = x;
  serpent.vy = y;
}

/** From 0 when it is far off, or waiting, to 1 at the astronaut's heels. */
export function serpentThreat(run: Run): number {
  const { serpent, boss, level } = run;
  return serpent && !boss ? clamp(1 - gapOf(run, serpent) / (HURRY_GAP * scaleOf(level)), 0, 1) : 0;
}

export function moveSerpent(run: Run): void {
  const { serpent, astronaut, level } = run;
  if (!serpent) return;

  updateFrenzy(run, serpent);
  const gap = gapOf(run, serpent) / scaleOf(level);
  const isStopped = run.aids.chaserStopped;
  const { across } = HEADINGS[level.course];
  const advance = nextDepth(run, serpent) - depthOf(level.course, serpent);
  if (isStopped) headOn(run, serpent, 0, 0);
  else headOn(run, serpent, advance, (middleOf(astronaut)[across] - serpent[across]) * RISE);
  serpent.x += serpent.vx;
  serpent.y += serpent.vy;
  serpent.feint = run.boss || isStopped ? approach(serpent.feint, 0, FEINT.speed) : feintOf(run, serpent);
  if (run.boss || isStopped) return;

  // A trial is begun too often for that.
  if (run.clock === ARRIVAL && !isTrial(run.options)) emit(run, "serpent-arrives", serpent);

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

function feintOf({ clock, camera, astronaut, level }: Run, serpent: Serpent): number {
  const { course } = level;
  const fraction = (clock % FEINT.period) / FEINT.ticks;
  if (fraction >= 1) return 0;

  const edge = depthOf(course, camera) - (course === "up" ? STAGE_HEIGHT : 0);
  const short = clock < FEINT.ticks ? FEINT.firstShort : FEINT.short;
  const farthest = Math.min(edge + FEINT.ontoStage, depthOf(course, astronaut) - short);
  const wanted = Math.max(0, farthest - depthOf(course, serpent)) * Math.sqrt(arch(fraction));
  return Math.min(wanted, serpent.feint + FEINT.speed);
}

/** It heads for the astronaut, so there is no jumping over it. */
function nextDepth(run: Run, serpent: Serpent): number {
  const { astronaut, boss, level } = run;
  const scale = scaleOf(level);
  const own = depthOf(level.course, serpent);
  const prey = depthOf(level.course, middleOf(astronaut));
  const speed = perSecond(level.serpentSpeed * TILE_SIZE) * difficultyRules(run).serpentPace;
  if (boss) {
    const isUpright = HEADINGS[level.course].axis === "y";
    const waitsAt = isUpright
      ? depthOf(level.course, { x: 0, y: boss.arena.floor }) - HEAD_START * scale
      : boss.arena.left - WAITING_GAP;
    return approach(own, waitsAt, speed * HURRY);
  }

  const hurries = prey - own > HURRY_GAP * scale;
  return Math.max(
    approach(own, prey, hurries ? speed * HURRY : speed),
    prey - WIDEST_GAP * scale,
    serpent.isFrenzied ? Math.min(own + FRENZY.speed, prey - FRENZY.gap) : -Infinity,
  );
}

/** After a fight it draws back, as far as it would for a new life. */
export function recoil({ serpent, astronaut, level }: Run): void {
  if (!serpent) return;
  const { axis, sign } = HEADINGS[level.course];
  const own = depthOf(level.course, serpent);
  const goal = Math.min(own, depthOf(level.course, astronaut) - HEAD_START * scaleOf(level));
  serpent[axis] = sign * approach(own, goal, TILE_SIZE / 2);
}
