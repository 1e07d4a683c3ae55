import type { Sprite } from "#engine/model/sprites";
import { cos, HALF_TURN, pointAlong, sin } from "#engine/physics/trig";
import { ORIGIN, type Vector } from "#engine/physics/vector";
import { type Add, addCracks, addLimb, type Figure, type Pose } from "./pose";

const SCARS: readonly Vector[] = [
  { x: -30, y: 2 },
  { x: 48, y: -12 },
  { x: -6, y: -22 },
  { x: -56, y: -6 },
  { x: 4, y: -2 },
];
/** In radians. */
const GAPE = 0.36;

/** It swims up out of the distance. In the end it rolls belly up. */
export const leviathan: Figure = {
  // Its scars turn with it, so it adds them itself.
  cracks: [],

  assemble(add: Add, pose: Pose): void {
    const { x, y, facing, arrival, fall } = pose;
    const size = 0.3 + 0.7 * arrival * (2 - arrival);
    const scaleX = size * facing;
    const scaleY = size * cos(Math.min(1, fall * 1.5) * HALF_TURN);

    const turned: Add = (sheet: string, across: number, down: number, style?: Partial<Sprite>): void =>
      add(sheet, x + across * scaleX, y + down * scaleY, {
        ...style,
        scaleX,
        scaleY,
        rotation: (style?.rotation ?? 0) * Math.sign(scaleX * scaleY),
      });
    addFacingRight(turned, { ...pose, ...ORIGIN });
  },
};

function addFacingRight(add: Add, pose: Pose): void {
  const { time, anger } = pose;
  const rump = { x: -70, y: 0 };
  const stroke = 0.2 * sin(time * 2.2);

  addLimb(add, "bullet-hell/leviathan-flipper", { x: 16, y: 22 }, -1.05 + 0.2 * sin(time * 1.6 + 1), -24, {
    alpha: 0.6,
  });
  addLimb(
    add,
    "bullet-hell/leviathan-flukes",
    pointAlong(rump, stroke, -34),
    0.42 * sin(time * 2.2 - 0.7),
    -18,
  );
  addLimb(add, "bullet-hell/leviathan-tail", rump, stroke, -12);
  add("bullet-hell/leviathan", 0, 0);
  add("bullet-hell/leviathan-jaw", 18, 11, { rotation: anger * GAPE });
  add("bullet-hell/leviathan-eye", 21, 1, { frame: anger });
  addCracks(add, pose, SCARS);
  addLimb(add, "bullet-hell/leviathan-flipper", { x: 2, y: 16 }, -0.6 + 0.22 * sin(time * 1.6), -25);
  add("bullet-hell/leviathan-halo", 30, -50 + 2 * sin(time * 1.3), { frame: time * 8 });
}
