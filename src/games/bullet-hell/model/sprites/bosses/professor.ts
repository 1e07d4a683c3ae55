import { sin } from "#engine/physics/trig";
import { PROFESSOR_EYES } from "../../bosses";
import { type Add, addHat, addPupil, type Figure, type Pose, RIM_CRACKS } from "./pose";

export const professor: Figure = {
  cracks: RIM_CRACKS,

  assemble(add: Add, pose: Pose): void {
    const { x, y, time, anger, damage } = pose;
    add("bullet-hell/professor-hair", x, y - 14, { frame: time * 4 });
    add("bullet-hell/professor", x, y);
    for (const eye of PROFESSOR_EYES)
      addPupil(add, "bullet-hell/professor-pupil", pose, eye, { x: 5.5, y: 3.5 });
    add("bullet-hell/professor-spectacles", x, y - 6);
    add("bullet-hell/professor-whiskers", x, y + 45, { frame: anger });
    addHat(add, "bullet-hell/professor-board", { x, y: y - 50 }, damage);
    add("bullet-hell/professor-brows", x, y - 22 + Math.round(sin(time * 2) * 0.7), {
      frame: anger,
    });
  },
};
