import { TURN } from "../../../../../physics/trig";
import type { ByDifficulty } from "../../../../setup";
import { seconds } from "../../../../units";
import { type AttackScript, MIDDLE, type Pattern } from "../../attack";
import type { Emitter } from "../../emitter";

const PLANETS = 4;

/** Planets trace a looping curve round the sun. It hangs whole for a moment, then drifts apart. */
export const attack: AttackScript = {
  title: "Epicycles",
  hint: "The orbits come loose",
  order: 5,
  health: 260,
  timeLimit: 40,
  post: MIDDLE,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const steps = pick(22, 36, 48, 70);

    for (let round = 0; ; round++) {
      const loops = 5 + (round % 3);
      const look = round % 2 ? "violet-orb" : "green-orb";
      const start = boss.between(0, TURN);

      for (let step = 0; step < steps; step++) {
        for (let planet = 0; planet < PLANETS; planet++) {
          const orbit = ((planet + step / steps) * TURN) / PLANETS;
          const angle = start + orbit * (1 + loops);
          const from = boss.toward(angle, 30, boss.toward(start + orbit, 84));
          boss.shoot({
            look,
            from,
            angle,
            speed: 0,
            toSpeed: pick(42, 52, 58, 62),
            delay: steps - step + seconds(0.7),
          });
        }
        yield 1;
      }
      yield seconds(pick(2.2, 1.5, 1.1, 0.6));
    }
  },
};
