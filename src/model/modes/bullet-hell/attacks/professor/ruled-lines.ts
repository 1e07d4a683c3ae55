import { degrees, HALF_TURN } from "../../../../../physics/trig";
import { clamp } from "../../../../../physics/vector";
import type { ByDifficulty } from "../../../../setup";
import { STAGE_HEIGHT, STAGE_WIDTH, seconds } from "../../../../units";
import { type AttackScript, LECTERN, type Pattern } from "../../attack";
import type { Emitter } from "../../emitter";

/** Walls cross the page from one margin, each with a gap, while red ink drips from the top. */
export const attack: AttackScript = {
  title: "Ruled Lines",
  hint: "Read between the lines",
  order: 1,
  health: 270,
  timeLimit: 40,
  post: LECTERN,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const gap = pick(84, 60, 50, 42);

    for (let line = 0, door = STAGE_HEIGHT * 0.75; ; line++) {
      const margin = { x: STAGE_WIDTH - 4, y: 0 };
      boss.laser({ from: margin, warn: seconds(0.6), burn: 0 });
      yield seconds(0.6);

      door = clamp(door + boss.between(-75, 75), 60, STAGE_HEIGHT - 40);
      for (let y = 3; y < STAGE_HEIGHT; y += 7) {
        if (Math.abs(y - door) < gap / 2) continue;
        const look = Math.abs(y - door) < gap / 2 + 14 ? "amber-pellet" : "chalk-pellet";
        boss.shoot({ look, from: { x: margin.x, y }, angle: HALF_TURN, speed: pick(50, 62, 68, 74) });
      }
      boss.ring({
        look: "rose-rice",
        count: pick(8, 20, 32, 48),
        angle: line * degrees(17),
        speed: 46,
        offset: 40,
      });
      yield seconds(pick(1.9, 1.2, 0.9, 0.65));
    }
  },
};
