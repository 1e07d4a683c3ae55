import { perSecond, STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import { compound, type Shape } from "#engine/physics/collider";
import { degrees, pointAlong, TURN } from "#engine/physics/trig";
import { approach, fromMiddle, length, type Vector } from "#engine/physics/vector";
import { BOSSES, type Boss, type BossName } from "./bosses";
import { emptySpace, type Solid, type Space } from "./sector/space";

export const ARENA_START: Vector = { x: STAGE_WIDTH / 2, y: STAGE_HEIGHT - 66 };

/** In pixels from the boss's centre. */
export const BARRIER_ORBIT = 88;
const BARRIER_SPIN: number = perSecond(degrees(16));
/** A short arc of the orbit, with its outer face to the right. */
const BARRIER_SHAPE: Shape = compound([-1, -10, 6], [0, 0, 6], [-1, 10, 6]);
const PLATE = "bullet-hell/plate";
/** Neighbouring plates of a shield just touch. */
const PLATE_STEP: number = degrees(20);
/** A boss covers this fraction of the way to its post each tick, up to a top speed. */
const GLIDE_EASE = 0.05;
const GLIDE_SPEED: number = perSecond(150);
/** A boss faces the way that it is going once it is this fast, and turns about in a third of a second. */
const UNDER_WAY: number = perSecond(20);
const TURN_ABOUT: number = perSecond(6);
/** In pixels: a ship this nearly above or below it is no reason to turn. */
const ABREAST = 40;

/** One QUID the size of the stage, so that all of a pattern is always in view. */
export function createArena(name: BossName): Space {
  const space = emptySpace({ columns: 1, rows: 1, quidWidth: STAGE_WIDTH, quidHeight: STAGE_HEIGHT });
  const { barriers } = BOSSES[name];

  for (let index = 0; index < barriers; index++) {
    const rotation = (index * TURN) / barriers;
    space.solids.add({
      x: 0,
      y: 0,
      sheet: "bullet-hell/barrier",
      shape: BARRIER_SHAPE,
      rotation,
      spin: BARRIER_SPIN,
    });
  }
  return space;
}

/** Glides the boss towards its post, and carries its barriers round it. */
export function moveBoss(space: Space, boss: Boss): void {
  const dx = boss.post.x - boss.x;
  const dy = boss.post.y - boss.y;
  const fraction = Math.min(GLIDE_EASE, (boss.pace ?? GLIDE_SPEED) / Math.max(1, length(dx, dy)));
  boss.vx = dx * fraction;
  boss.vy = dy * fraction;
  boss.x += boss.vx;
  boss.y += boss.vy;

  for (const barrier of space.solids.around(boss)) {
    barrier.rotation += barrier.spin;
    space.solids.move(barrier, pointAlong(boss, barrier.rotation, BARRIER_ORBIT));
  }
}

export function turnBoss(boss: Boss, ship: Vector): void {
  const toShip = Math.abs(ship.x - boss.x) > ABREAST ? ship.x - boss.x : boss.facing;
  const way = Math.abs(boss.vx) > UNDER_WAY ? boss.vx : toShip;
  boss.facing = approach(boss.facing, way < 0 ? -1 : 1, TURN_ABOUT);
}

/** Holds an arc of plates, which stop the ship and its shots, with its middle towards an angle. */
export function holdShield(space: Space, boss: Vector, angle: number, count: number): void {
  const plates = platesOf(space, boss);

  for (let index = 0; index < count; index++) {
    const rotation = angle + fromMiddle(index, count) * PLATE_STEP;
    const plate = plates[index];
    if (plate) plate.rotation = rotation;
    else
      space.solids.add({
        ...pointAlong(boss, rotation, BARRIER_ORBIT),
        sheet: PLATE,
        shape: BARRIER_SHAPE,
        rotation,
        spin: 0,
      });
  }
  for (const spare of plates.slice(count)) space.solids.remove(spare);
}

export function lowerShield(space: Space, boss: Vector): void {
  holdShield(space, boss, 0, 0);
}

export function platesOf(space: Space, boss: Vector): Solid[] {
  return space.solids.around(boss).filter(({ sheet }) => sheet === PLATE);
}
