import {
  type AttackScript,
  angleTo,
  type Bullet,
  type BulletStyle,
  type ByDifficulty,
  distance,
  type Emitter,
  HIGH,
  lerp,
  type Pattern,
  STAGE_WIDTH,
  seconds,
  type Vector,
} from "../../attack-api";

/** The left half of each invader, from its middle column outward. */
const SHAPES: readonly (readonly [look: BulletStyle, rows: string])[] = [
  ["amber-pellet", "#.... ##... ###.. #.##. ####. .#.#. #...#"],
  ["green-pellet", "###.. ####. #.### ##### .##.. #..#. ...##"],
  ["rose-pellet", "..#.# ###.# #.### ####. ###.. ..#.. .#.#."],
];
/** In pixels: an invader's dot, a step sideways, a step down, and the gap between rows. */
const DOT = 6.5;
const STEP = 11;
const DROP = 22;
const ROW = 104;
const STEPS_ACROSS = 6;
const STEPS = 28;

/** A fleet of invaders, drawn in bullets, marches to and fro and down. In the end each of them bursts. */
export const attack: AttackScript = {
  title: "Old Ghosts",
  hint: "It remembers another game. March with them",
  order: 2,
  health: 630,
  timeLimit: 50,
  pictureAt: 3,
  post: HIGH,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const apart = pick(170, 128, 112, 98);

    for (;;) {
      const march = { x: 0, y: 0, isOver: false };
      const fleet: Vector[] = [];
      for (let row = 0; row < 4; row++) {
        for (let x = (row % 2) * (apart / 2) - 20; x < STAGE_WIDTH; x += apart) {
          fleet.push({ x, y: row * ROW - 24 });
          drawInvader(boss, pick, { x, y: row * ROW - 24 }, row, march);
        }
      }
      yield* boss.charge(seconds(1.5));

      for (let step = 0; step < STEPS; step++) {
        const lap = Math.floor(step / (STEPS_ACROSS + 1));
        if (step % (STEPS_ACROSS + 1) === STEPS_ACROSS) march.y += DROP;
        else march.x += lap % 2 ? -STEP : STEP;

        const gunner = fleet[Math.floor(boss.between(0, fleet.length / 2))] as Vector;
        const from = { x: gunner.x + march.x, y: gunner.y + march.y };
        if (step % pick(4, 2, 1, 1) === 0)
          for (const offset of [0, 8, 16])
            boss.shoot({ look: "chalk-needle", from, angle: boss.aim(from), speed: 90, offset });
        // Like the old ones, they quicken.
        yield seconds(pick(0.6, 0.48, 0.43, 0.38) * (1 - step / 70));
      }

      yield* boss.charge(seconds(0.7));
      march.isOver = true;
      boss.cue("thud");
      yield seconds(pick(2.2, 1.6, 1.3, 1));
    }
  },
};

function drawInvader(
  boss: Emitter,
  pick: ByDifficulty,
  middle: Vector,
  row: number,
  march: Vector & { isOver: boolean },
): void {
  const [look, rows] = SHAPES[row % SHAPES.length] as (typeof SHAPES)[number];

  for (const [down, half] of rows.split(" ").entries()) {
    for (let across = 1 - half.length; across < half.length; across++) {
      if (half[Math.abs(across)] !== "#") continue;

      const from = { x: middle.x + across * DOT, y: middle.y + (down - 3) * DOT };
      const isShrapnel = boss.between(0, 1) < pick(0.12, 0.22, 0.28, 0.34);
      const guide = (dot: Bullet): void => {
        if (!march.isOver)
          dot.moveTo({ x: lerp(dot.x, from.x + march.x, 0.14), y: lerp(dot.y, from.y + march.y, 0.14) });
        else if (isShrapnel) dot.fly(angleTo(middle, from), 40 + distance(middle, from));
        else dot.remove();
      };
      boss.shoot({ look, from, speed: 0, faint: seconds(1.5), guide });
    }
  }
}
