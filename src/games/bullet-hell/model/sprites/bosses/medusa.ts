import { type Add, addHat, addPupil, type Figure, type Pose, RIM_CRACKS } from "./pose";

const BELLS = ["bullet-hell/medusa", "bullet-hell/medusa-wide", "bullet-hell/medusa-narrow"] as const;

export const medusa: Figure = {
  cracks: RIM_CRACKS,

  assemble(add: Add, pose: Pose): void {
    const { x, y, time, anger, damage } = pose;
    add("bullet-hell/medusa-arms", x, y + 55, { frame: time * 8, alpha: 0.7 });
    add("bullet-hell/medusa-skirt", x, y + 22, { frame: time * 8 });
    add(BELLS[Math.floor(time * 4) % BELLS.length] as string, x, y);
    addHat(add, "bullet-hell/medusa-crown", { x, y: y - 44 }, damage);
    add("bullet-hell/medusa-eye", x, y - 6, { frame: anger });
    addPupil(add, "bullet-hell/medusa-iris", pose, { x: 0, y: -5 }, { x: 7, y: 2 });
  },
};
