import { cos, sin } from "#engine/physics/trig";
import { lerp, wrap } from "#engine/physics/vector";
import { MOTH_LANTERNS } from "../../bosses";
import { type Add, type Figure, type Pose, SIDES } from "./pose";

/** The damage at which each pair of wings is in tatters. */
const TATTERED = { hind: 2, fore: 4 } as const;
const FOLDED = 0.15;

/** It comes with its wings shut, opens them and lights its lanterns. It dies fluttering, and shuts them again. */
export const moth: Figure = {
  cracks: [
    { x: 30, y: -14 },
    { x: -24, y: 14 },
    { x: -36, y: -22 },
    { x: 22, y: 22 },
    { x: 2, y: 4 },
  ],

  assemble(add: Add, pose: Pose): void {
    const { x, y, time, anger, damage, arrival, fall } = pose;
    const open = lerp(FOLDED, 1, arrival * arrival * (1 - fall * fall));
    // The wings are held wide for a charge, so that what it fires comes from the lanterns.
    const spread = (lag: number): number =>
      anger && !fall ? open : open * (0.91 + 0.09 * cos(time * (fall ? 24 : 4) - lag));
    const flame = { frame: wrap(time * 7, 2) + 2 * anger, alpha: 4 * arrival - 3 };

    for (const side of SIDES) {
      const scaleX = side * spread(0.7);
      add("bullet-hell/moth-hindwing", x + 39 * scaleX, y + 34, {
        scaleX,
        frame: Number(damage >= TATTERED.hind),
      });
      add("bullet-hell/moth-lantern-small", x + 40.5 * scaleX, y + 19.5, { ...flame, scaleX });
    }
    for (const lantern of MOTH_LANTERNS) {
      const scaleX = Math.sign(lantern.x) * spread(0);
      add("bullet-hell/moth-forewing", x + 58.5 * scaleX, y - 24.5, {
        scaleX,
        frame: Number(damage >= TATTERED.fore),
      });
      add("bullet-hell/moth-lantern", x + lantern.x * spread(0), y + lantern.y, { ...flame, scaleX });
    }
    for (const side of SIDES)
      add("bullet-hell/moth-feeler", x + side * 19, y - 52, {
        scaleX: side,
        rotation: side * (0.08 * sin(time * 2.3 + side) + fall),
      });
    add("bullet-hell/moth", x, y + 3);
    add("bullet-hell/moth-face", x, y - 27, { frame: anger });
  },
};
