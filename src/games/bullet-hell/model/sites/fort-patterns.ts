import type { ByDifficulty } from "#engine/model/setup";
import { seconds } from "#engine/model/units";
import { degrees, TURN } from "#engine/physics/trig";
import type { AttackScript, Pattern } from "../attack";
import type { Burst, Emitter } from "../emitter";
import type { FortName } from "../enemies/enemy-kinds";

const GATHER_TICKS: number = seconds(0.8);
/** In pixels from the fort's centre. */
const MUZZLE = 22;

/** Each is written like a boss's attack, and starts again when it ends. */
export const FORT_PATTERNS: Readonly<Record<FortName, AttackScript["pattern"]>> = {
  /** Sails of bullets, which turn one way and then the other. */
  *mill(fort: Emitter, pick: ByDifficulty): Pattern {
    for (const way of [1, -1]) {
      yield* fort.charge(GATHER_TICKS);
      for (let bead = 0, angle = fort.aim() + degrees(45); bead < 24; bead++, angle += way * degrees(7)) {
        const look = way > 0 ? "amber-rice" : "rose-rice";
        fort.ring({ look, count: pick(3, 4, 6, 8), angle, speed: pick(58, 72, 80, 86), offset: MUZZLE });
        yield pick(11, 8, 7, 6);
      }
    }
  },

  /** Slag is thrown to all sides, and bursts into sparks. */
  *forge(fort: Emitter, pick: ByDifficulty): Pattern {
    const burst = (slag: Burst): void =>
      fort.ring({ ...slag, look: "amber-star", count: pick(5, 7, 10, 13), speed: pick(44, 56, 62, 68) });

    yield* fort.charge(GATHER_TICKS);
    const fuse = { ticks: seconds(1.2), burst };
    fort.ring({
      look: "amber-moon",
      count: pick(3, 4, 5, 6),
      angle: fort.between(0, TURN),
      speed: 130,
      toSpeed: 16,
      offset: MUZZLE,
      fuse,
    });
    yield seconds(pick(1.8, 1.4, 1, 0.6));
  },

  /** Beams sweep round, and each ring between them is another colour. */
  *prism(fort: Emitter, pick: ByDifficulty): Pattern {
    const beams = pick(2, 3, 4, 5);
    const spin = degrees(pick(14, 20, 24, 28)) * Math.sign(fort.between(-1, 1));
    for (let beam = 0; beam < beams; beam++) {
      const angle = fort.aim() + ((beam + 0.5) * TURN) / beams;
      fort.laser({ angle, spin, warn: seconds(1), burn: seconds(2.8), width: 8, offset: MUZZLE });
    }

    yield* fort.charge(seconds(1));
    for (const look of ["rose-rice", "amber-rice", "green-rice", "violet-rice"] as const) {
      fort.ring({
        look,
        count: pick(10, 18, 26, 34),
        angle: fort.between(0, TURN),
        speed: 120,
        toSpeed: pick(48, 58, 64, 70),
        offset: MUZZLE,
      });
      yield seconds(0.8);
    }
  },
};
