import { degrees, HALF_TURN, pointAlong, sin } from "#engine/physics/trig";
import { lerp, wrap } from "#engine/physics/vector";
import { type Add, addLimb, addPupil, type Figure, type Pose, SIDES } from "./pose";

/** Each chimney's place, and the damage at which it is blown off. */
const STACKS = [
  { x: -21, y: -48, lostAt: 4 },
  { x: 22, y: -45, lostAt: 2 },
  { x: 0, y: -56, lostAt: 6 },
] as const;
/** The legs of the right side, the furthest first. The angles are in degrees. */
const LEGS = [
  { x: 36, y: 8, thigh: -18, shin: 72 },
  { x: 26, y: 30, thigh: 8, shin: 96 },
] as const;
/** In pixels, from hip to knee. */
const THIGH = 35;
const PUFFS = 3;

/** It unfolds its legs and lights its fire as it arrives. In the end its legs give way. */
export const foundry: Figure = {
  cracks: [
    { x: 37, y: 12 },
    { x: -36, y: 20 },
    { x: -10, y: -36 },
    { x: 33, y: 27 },
    { x: -37, y: -9 },
  ],

  assemble(add: Add, pose: Pose): void {
    const { x, y, time, anger, damage, arrival } = pose;
    addLegs(add, pose);

    for (const stack of STACKS) {
      addSmoke(add, x + stack.x, y + stack.y - (damage < stack.lostAt ? 18 : -8), time + stack.x);
      if (damage < stack.lostAt)
        add("bullet-hell/foundry-stack", x + stack.x, y + stack.y + Math.round(sin(time * 7 + stack.x)));
    }
    for (const side of SIDES)
      add("bullet-hell/foundry-hopper", x + side * 49, y - 17 + Math.round(sin(time * 5 + side)));
    add("bullet-hell/foundry", x, y);

    const isRoaring = anger > 0 || (arrival > 0.6 && arrival < 1);
    add("bullet-hell/foundry-mouth", x, y + 20, { frame: wrap(time * 10, 4) + (isRoaring ? 4 : 0) });
    add("bullet-hell/foundry-eyes", x, y - 16, { frame: anger });
    for (const side of SIDES)
      addPupil(add, "bullet-hell/foundry-pupil", pose, { x: side * 15, y: -13 }, { x: 3, y: 1.5 });
  },
};

/** It marks time where it stands, and steps faster when it walks. */
function addLegs(add: Add, { x, y, time, arrival, fall }: Pose): void {
  for (const [pair, leg] of LEGS.entries()) {
    for (const side of SIDES) {
      const lift = Math.max(0, side * sin(time * 3 + x / 9 + pair * HALF_TURN));
      const mirror = (angle: number): number => degrees(side > 0 ? angle : 180 - angle);
      const thigh = mirror(lerp(50, leg.thigh - 16 * lift, arrival) - 45 * fall);
      const shin = mirror(lerp(170, leg.shin - 6 * lift, arrival) - 70 * fall);
      const hip = { x: x + side * leg.x, y: y + leg.y };

      addLimb(add, "bullet-hell/foundry-shin", pointAlong(hip, thigh, THIGH), shin, 24, { scaleY: side });
      addLimb(add, "bullet-hell/foundry-thigh", hip, thigh, 18, { scaleY: side });
    }
  }
}

function addSmoke(add: Add, x: number, y: number, time: number): void {
  for (let puff = 0; puff < PUFFS; puff++) {
    const age = wrap(time * 0.8 + puff / PUFFS, 1);
    add("bullet-hell/foundry-smoke", x + age * age * 12, y - age * 26, { frame: age * 6, alpha: 1.1 - age });
  }
}
