import {
  type AttackScript,
  type ByDifficulty,
  degrees,
  type Emitter,
  HIGH,
  type Pattern,
  QUARTER_TURN,
  seconds,
  sin,
} from "../../attack-api";

/** Two fountains play over her bell, and all of it comes down again as rain. */
export const attack: AttackScript = {
  title: "Monsoon",
  hint: "What goes up comes down",
  order: 4,
  health: 390,
  timeLimit: 40,
  post: { x: HIGH.x, y: 132 },

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const count = pick(1, 2, 3, 4);

    yield* boss.charge(seconds(0.6));
    for (let beat = 0, gust = 0; ; beat++, gust += boss.between(0.1, 0.28)) {
      for (const side of [1, -1]) {
        const angle = -QUARTER_TURN + side * (degrees(27) + sin(gust) * degrees(27));
        const speed = 88 + sin(beat / 13) * 14;
        boss.fan({
          look: side > 0 ? "green-rice" : "violet-rice",
          count,
          step: degrees(9),
          angle,
          speed,
          offset: 44,
          fall: 40,
        });
      }
      if (beat % 24 === 23)
        boss.ring({
          look: "amber-orb",
          count: pick(8, 14, 20, 26),
          angle: boss.aim(),
          speed: 44,
          offset: 44,
        });
      yield pick(6, 5, 4, 3);
    }
  },
};
