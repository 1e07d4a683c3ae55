import {
  type AttackScript,
  type ByDifficulty,
  degrees,
  type Emitter,
  LECTERN,
  type Pattern,
  STAGE_HEIGHT,
  STAGE_WIDTH,
  seconds,
  sin,
  wrap,
} from "../../attack-api";

/** A grid of lasers, ruled from wherever the ship is, over curves that are plotted across the page. */
export const attack: AttackScript = {
  title: "Graph Paper",
  hint: "Stay inside a square",
  order: 5,
  health: 330,
  timeLimit: 45,
  post: LECTERN,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const cell = pick(120, 90, 76, 64);
    const beam = { warn: seconds(pick(1.4, 1.1, 0.95, 0.8)), burn: seconds(0.7), width: 6 };
    boss.also(plot(boss, pick));

    for (;;) {
      for (let x = wrap(boss.ship.x, cell); x < STAGE_WIDTH; x += cell)
        boss.laser({ ...beam, from: { x, y: -8 } });
      for (let y = boss.between(0, cell); y < STAGE_HEIGHT; y += cell)
        boss.laser({ ...beam, from: { x: -8, y }, angle: 0 });
      yield beam.warn + beam.burn + seconds(pick(0.9, 0.5, 0.35, 0.2));
    }
  },
};

/** Dotted sine curves, which run out from him along every axis. */
function* plot(boss: Emitter, pick: ByDifficulty): Pattern {
  for (let dot = 0; ; dot++) {
    const angle = degrees(45) + sin(dot / 3) * degrees(16) + dot * degrees(0.8);
    boss.ring({
      look: dot % 2 ? "green-star" : "green-pellet",
      count: pick(3, 5, 7, 10),
      angle,
      speed: 50,
      offset: 50,
    });
    yield pick(20, 11, 10, 8);
  }
}
