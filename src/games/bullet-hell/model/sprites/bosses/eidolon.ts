import { cos, pointAlong, sin, TURN } from "#engine/physics/trig";
import { type Add, addPupil, type Figure, type Pose, SIDES } from "./pose";

const SHARDS = 14;
const SHARDS_LOST_PER_ATTACK = 2;
/** In pixels: where the shards circle, and how much further out they begin and end. */
const ORBIT = 66;
const SCATTER = 300;

/** It gathers out of slivers of mirror, and flies apart into them again. */
export const eidolon: Figure = {
  cracks: [
    { x: -22, y: -26 },
    { x: 24, y: 16 },
    { x: -24, y: 18 },
    { x: 19, y: -28 },
    { x: -9, y: 37 },
  ],

  assemble(add: Add, pose: Pose): void {
    const { x, y, time, anger, damage, arrival, fall } = pose;
    const apart = (1 - arrival) * (1 - arrival) + fall * fall;
    const alpha = arrival * arrival;

    add("bullet-hell/eidolon-veil", x, y + 62, { frame: time * 6, alpha: alpha * (1 - fall) });
    add("bullet-hell/eidolon-corona", x, y - 4, { rotation: time * 0.1, alpha: arrival });
    for (let shard = 0, left = SHARDS - damage * SHARDS_LOST_PER_ATTACK; shard < left; shard++) {
      const rotation = (shard * TURN) / left - time * 0.25 + apart * 2;
      const at = pointAlong(
        { x, y: y - 4 },
        rotation,
        ORBIT + 3 * sin(time * 2 + shard * 2) + apart * SCATTER,
      );
      add("bullet-hell/eidolon-shard", at.x, at.y, { rotation, frame: time * 8 + shard });
    }

    add("bullet-hell/eidolon", x, y, { alpha });
    add("bullet-hell/eidolon-features", x, y, { frame: anger });
    addPupil(add, "bullet-hell/eidolon-pupil", pose, { x: -16, y: -4 }, { x: 4, y: 1 });
    addPupil(add, "bullet-hell/eidolon-pupil", pose, { x: 16, y: -4 }, { x: 4, y: 1 });

    for (const side of SIDES) {
      const style = {
        scaleX: side,
        frame: anger,
        alpha,
        rotation: side * (0.35 + 0.1 * cos(time * 1.4) + 2 * fall),
      };
      add(
        "bullet-hell/eidolon-hand",
        x + side * (84 + 40 * apart),
        y + 26 - 14 * anger + 4 * sin(time * 1.4 + side) + 60 * apart,
        style,
      );
    }
  },
};
