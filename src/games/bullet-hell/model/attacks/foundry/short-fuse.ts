import {
  type AttackScript,
  angleTo,
  type ByDifficulty,
  distance,
  type Emitter,
  fromMiddle,
  HALF_TURN,
  HIGH,
  lerp,
  MIDDLE,
  type Pattern,
  STAGE_WIDTH,
  seconds,
  sin,
  type Vector,
} from "../../attack-api";

/** In pixels a second. */
const SPARK_SPEED = 330;
const STRAND = 7;
const THROW: number = seconds(0.7);
const LAYING: number = seconds(1.6);

/** Mines are thrown in a zigzag and wired together. A spark runs down the wire, and sets off each in turn. */
export const attack: AttackScript = {
  title: "Short Fuse",
  hint: "Get behind the spark",
  order: 3,
  health: 240,
  timeLimit: 35,
  pictureAt: 4,
  post: HIGH,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const mines = pick(5, 7, 8, 10);

    for (let way = 1; ; way = -way) {
      let last: Vector = { x: boss.x, y: boss.y };
      let burnsAt = LAYING;

      for (let mine = 0; mine < mines; mine++) {
        const x = MIDDLE.x + (way * fromMiddle(mine, mines) * STAGE_WIDTH) / mines;
        const spot = {
          x,
          y: (mine + (way > 0 ? 0 : 1)) % 2 ? boss.between(270, 335) : boss.between(130, 200),
        };
        burnsAt = layWire(boss, last, spot, burnsAt);
        boss.also(layMine(boss, pick, spot, burnsAt));
        last = spot;
      }
      yield* boss.charge(LAYING);
      yield burnsAt - LAYING - seconds(pick(0, 0.6, 0.9, 1.2));
    }
  },
};

/** Each strand is faint until the spark comes, and then burns for a moment. Returns when the last is lit. */
function layWire(boss: Emitter, start: Vector, end: Vector, litAt: number): number {
  const angle = angleTo(start, end);
  for (let offset = 0; offset < distance(start, end); offset += STRAND) {
    const faint = litAt + seconds(offset / SPARK_SPEED);
    boss.shoot({
      look: "amber-star",
      from: start,
      angle,
      offset,
      speed: 0,
      faint,
      fuse: { ticks: faint + seconds(0.5) },
    });
  }
  return litAt + seconds(distance(start, end) / SPARK_SPEED);
}

function* layMine(boss: Emitter, pick: ByDifficulty, from: Vector, burnsAt: number): Pattern {
  const mine = boss.prop("mine", boss, { ticks: burnsAt });
  for (let tick = 1; tick <= THROW; tick++) {
    mine.x = lerp(boss.x, from.x, tick / THROW);
    mine.y = lerp(boss.y, from.y, tick / THROW) - 50 * sin((tick / THROW) * HALF_TURN);
    yield 1;
  }
  yield burnsAt - THROW;

  const blast = { from, count: pick(9, 16, 20, 24), angle: boss.aim(from), speed: 130 };
  boss.cue("explosion", from);
  boss.ring({ ...blast, look: "rose-orb", toSpeed: pick(44, 54, 58, 62) });
  boss.ring({ ...blast, look: "rose-rice", speed: 100, toSpeed: pick(40, 49, 53, 57) });
}
