import {
  type AttackScript,
  angleTo,
  type ByDifficulty,
  degrees,
  distance,
  type Emitter,
  MIDDLE,
  type Pattern,
  seconds,
  TURN,
} from "../../attack-api";

const PLANETS = 4;

/** Planets trace a looping curve round the sun. It hangs whole for a moment, then swells. */
export const attack: AttackScript = {
  title: "Epicycles",
  hint: "The orbits come loose",
  order: 5,
  health: 250,
  timeLimit: 40,
  post: MIDDLE,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const steps = pick(16, 30, 42, 64);

    for (let round = 0; ; round++) {
      const loops = 5 + (round % 3);
      const look = round % 2 ? "violet-orb" : "green-orb";
      const start = boss.between(0, TURN);

      for (let step = 0; step < steps; step++) {
        for (let planet = 0; planet < PLANETS; planet++) {
          const orbit = ((planet + step / steps) * TURN) / PLANETS;
          const from = boss.toward(start + orbit * (1 + loops), 22, boss.toward(start + orbit, 76));
          // Speed in step with distance, so that the figure keeps its shape as it grows.
          const toSpeed = distance(boss, from) * pick(0.55, 0.68, 0.74, 0.78);
          boss.shoot({
            look,
            from,
            angle: angleTo(boss, from),
            speed: 0,
            toSpeed,
            delay: steps - step + seconds(0.6),
          });
        }
        yield 1;
      }
      boss.fan({
        look: "amber-star",
        count: pick(1, 3, 5, 7),
        step: degrees(16),
        angle: boss.aim(),
        speed: 50,
        offset: 40,
      });
      yield seconds(pick(2.2, 1.5, 1, 0.45));
    }
  },
};
