import { seconds } from "#engine/model/units";
import { compound, type Shape } from "#engine/physics/collider";
import type { Vector } from "#engine/physics/vector";
import { hurt } from "../astronaut/health";
import type { ObstacleName, Terrain } from "../level";
import type { Run } from "../run";
import { isRockAt } from "../terrain";
import { TILE_SIZE } from "../tiles";
import { type Actor, beatOf, emitInSight, patrol, type ThingKind } from "./actor";

const BOULDER_SPEED = 1.2;
export const BOULDER_RADIUS = 11;

/** A vent rests, then sputters as a warning, then burns. */
export const FIRE = { period: seconds(3), sputters: seconds(1.2), burns: seconds(1.8) } as const;
const FLAME: Shape = compound([0, -7, 6], [0, -19, 6], [0, -31, 4]);

/** A meteor's mark shows from the start of its fall, which begins above the stage. */
const METEOR = { period: seconds(2.6), fall: seconds(1.3) } as const;
export const METEOR_VELOCITY: Vector = { x: -1.5, y: 4.5 };

const WALL_SPIKES = {
  left: compound([-5, -5, 4], [-5, -11, 4]),
  right: compound([5, -5, 4], [5, -11, 4]),
} as const;

export const OBSTACLES: Readonly<Record<ObstacleName, ThingKind>> = {
  rock: {
    shape: compound([0, -7, 8]),
    touch: hurtsBy(10),
  },

  boulder: {
    shape: compound([0, -BOULDER_RADIUS, BOULDER_RADIUS - 1]),
    act: (boulder: Actor, run: Run): void => patrol(boulder, run, BOULDER_SPEED),
    touch: hurtsBy(15),
  },

  spikes: {
    shape: compound([-3, -3, 4], [3, -3, 4]),
    touch: hurtsBy(20),
  },

  "ceiling-spikes": {
    shape: compound([-3, -13, 4], [3, -13, 4]),
    touch(spikes: Actor, run: Run): void {
      hurt(run, 20, spikes);
      // The usual knock upwards would hold the astronaut among them.
      if (run.astronaut.stunTimer > 0) run.astronaut.vy = 0;
    },
  },

  "wall-spikes": {
    shape: WALL_SPIKES.left,
    act(spikes: Actor, { level }: Run): void {
      spikes.shape = WALL_SPIKES[wallOf(spikes, level)];
    },
    touch(spikes: Actor, run: Run): void {
      const side = wallOf(spikes, run.level) === "left" ? -1 : 1;
      hurt(run, 20, { x: spikes.x + side * TILE_SIZE, y: spikes.y });
    },
  },

  blaze: { shape: FLAME, touch: hurtsBy(15) },

  fire: {
    shape: FLAME,
    act(fire: Actor, run: Run): void {
      fire.timer = beatOf(fire, run, FIRE.period);
      fire.isActive = fire.timer >= FIRE.burns;
      if (fire.timer === FIRE.burns) emitInSight(run, "flare", fire);
    },
    touch: hurtsBy(15),
  },

  meteor: {
    shape: compound([0, -8, 8]),
    act(meteor: Actor, run: Run): void {
      const toGo = Math.max(0, METEOR.fall - beatOf(meteor, run, METEOR.period));
      const lands = meteor.timer === 1 && toGo === 0;

      meteor.timer = toGo;
      meteor.isActive = toGo > 0;
      meteor.vx = METEOR_VELOCITY.x;
      meteor.vy = METEOR_VELOCITY.y;
      meteor.x = meteor.thing.x - meteor.vx * toGo;
      meteor.y = meteor.thing.y - meteor.vy * toGo;
      if (lands) emitInSight(run, "meteor", meteor);
    },
    touch: hurtsBy(20),
  },
};

export function hurtsBy(damage: number): (actor: Actor, run: Run) => void {
  return (actor: Actor, run: Run): void => hurt(run, damage, actor);
}

/** The side on which spikes have their wall. */
export function wallOf({ x, y }: Vector, terrain: Terrain): "left" | "right" {
  return isRockAt(terrain, x + TILE_SIZE, y - 1) ? "right" : "left";
}
