import { pointAlong } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import { type Add, addPupil, type Figure, type Pose, RIM_CRACKS } from "./pose";

const PLANETS = [
  { sheet: "bullet-hell/orrery-moon", orbit: 57, speed: 0.9 },
  { sheet: "bullet-hell/orrery-mars", orbit: 61, speed: -0.55 },
  { sheet: "bullet-hell/orrery-giant", orbit: 65, speed: 0.3 },
] as const;

export const orrery: Figure = {
  cracks: RIM_CRACKS,

  assemble(add: Add, pose: Pose): void {
    const { x, y, time, anger } = pose;
    for (const planet of planetsOf(pose)) add(planet.sheet, planet.x, planet.y);
    add("bullet-hell/orrery-dial", x, y, { frame: time * 6 });
    add("bullet-hell/orrery", x, y, { frame: time * (anger ? 20 : 8) });
    add("bullet-hell/orrery-face", x, y, { frame: anger });
    if (!anger)
      for (const side of [-9.5, 9.5])
        addPupil(add, "bullet-hell/orrery-pupil", pose, { x: side, y: -3.5 }, { x: 2, y: 0 });
  },
};

/** The Orrery loses one for every two attacks. */
export function planetsOf(pose: Pose): (Vector & { sheet: string; orbit: number })[] {
  return PLANETS.slice(pose.damage / 2).map(({ sheet, orbit, speed }) => ({
    ...pointAlong(pose, pose.time * speed + orbit, orbit),
    sheet,
    orbit,
  }));
}
