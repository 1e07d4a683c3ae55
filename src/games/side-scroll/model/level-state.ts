// Setting the astronaut down in a level: at its start, after a lost life, or after the level was edited.

import { Random } from "#engine/model/random";
import type { Moving } from "#engine/model/sprites";
import { seconds } from "#engine/model/units";
import { emit, type World } from "#engine/model/world";
import type { Vector } from "#engine/physics/vector";
import { type Astronaut, createAstronaut, middleOf, setDown } from "./astronaut/astronaut";
import type { Boss } from "./bosses/boss";
import { resumeFight } from "./bosses/fight";
import { cutCamera } from "./camera";
import type { Level } from "./level";
import { enterPhase, type Run } from "./run";
import { safeSpot } from "./safe-ground";
import { createSerpent, type Serpent } from "./serpent/serpent";
import { createShots, type Shots } from "./shots";
import { bodyMeets, openForGood, type Signals } from "./signals";
import { bottomOf, nearestFreeSpot } from "./terrain";
import type { Actor } from "./things/actor";
import { indexOfPost } from "./things/landmarks";
import { moveThings, wakeThings } from "./things/things";

const RESPAWN_SAFETY: number = seconds(2);

/** What starts afresh with each level. */
export interface LevelState extends Signals {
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

export function createLevelState({ setup }: World, levelName: string, level: Level): LevelState {
  const astronaut = createAstronaut(level.start);
  return {
    levelName,
    level,
    clock: 0,
    firstBeat: new Random(`${setup.seed}, ${levelName}`).below(seconds(60)),
    astronaut,
    serpent: createSerpent({ level, astronaut }),
    boss: null,
    bossHealth: null,
    actors: [],
    stretch: null,
    shots: createShots(),
    camera: { x: 0, y: 0, vx: 0, vy: 0 },
    checkpoint: null,
    wounds: 0,
    crystalsHere: 0,
    gone: new Set(),
    paid: new Set(),
    signals: new Map(),
    opened: new Set(),
  };
}

export function respawn(run: Run): void {
  run.astronaut = createAstronaut(safeSpot(run.level, run.checkpoint ?? run.level.start));
  run.astronaut.safeTimer = RESPAWN_SAFETY;
  run.serpent = createSerpent(run);
  run.gone.clear();
  resetSurroundings(run);
  cutCamera(run);

  enterPhase(run, "play");
  emit(run, "respawn", middleOf(run.astronaut));
}

export function place(run: Run, point: Vector): void {
  if (run.phase !== "play") return;

  setDown(run.astronaut, nearestFreeSpot(run.level, point));
  run.serpent = createSerpent(run);
  resetSurroundings(run);
}

/** Heights are kept as the files count them, from the map's bottom, so a taller map moves nothing. */
export function swapLevel(run: Run, level: Level): void {
  const { astronaut, boss, serpent, camera } = run;
  const drop = bottomOf(level) - bottomOf(run.level);
  if (level.arena?.boss !== run.level.arena?.boss) run.bossHealth = null;
  run.checkpoint = checkpointIn(level, run);
  run.level = level;

  const spot = nearestFreeSpot(level, { x: astronaut.x, y: astronaut.y + drop });
  const { vx, vy } = astronaut;
  setDown(astronaut, spot);
  Object.assign(astronaut, { vx, vy });

  run.serpent = serpent && level.serpentSpeed > 0 ? { ...serpent, y: serpent.y + drop } : createSerpent(run);
  run.camera = { x: camera.x, y: camera.y + drop, vx: 0, vy: 0 };
  resetSurroundings(run);
  if (boss) resumeFight(run, { ...boss, y: boss.y + drop });
}

/** The lit post, wherever an edit has moved it. If it has gone, the one before it. */
function checkpointIn({ checkpoints: posts }: Level, { checkpoint, level }: Run): Vector | null {
  if (!checkpoint) return null;

  const lit = indexOfPost(level, checkpoint);
  const isSameCount = posts.length === level.checkpoints.length;
  const post =
    level.course === "right"
      ? (posts.find(({ x }) => x === checkpoint.x) ??
        (isSameCount ? posts[lit] : posts.findLast(({ x }) => x < checkpoint.x)))
      : (posts.find(({ id }) => id === level.checkpoints[lit]?.id) ?? posts[isSameCount ? lit : lit - 1]);
  return post ? { x: post.x, y: post.y } : null;
}

/** Things start afresh, each in its place on the level's clock, and a boss waits to be met again. */
export function resetSurroundings(run: Run): void {
  run.boss = null;
  run.shots.clear();
  run.actors = [];
  run.stretch = null;
  run.astronaut.isGrounded = false;
  for (const barrier of run.level.barriers) if (bodyMeets(barrier, run.astronaut)) openForGood(run, barrier);

  wakeThings(run);
  moveThings(run);
  for (const actor of run.actors) Object.assign(actor, { vx: 0, vy: 0 });
}
