import {
  type AttackScript,
  type Bullet,
  type BulletStyle,
  type ByDifficulty,
  cos,
  distance,
  type Emitter,
  HIGH,
  MIDDLE,
  type Pattern,
  QUARTER_TURN,
  seconds,
  sin,
  type Vector,
} from "../../attack-api";

/** In steps of the head: the gap between segments, and the least between two turns. */
const SEGMENT = 7;
const SHORTEST_LEG = 30;
const TURNS = 3;
/** In pixels: a worm never turns on a ship that is nearer than this. */
const FAIR_WARNING = 80;

interface Step extends Vector {
  readonly angle: number;
}

/** Bristly caterpillars crawl straight until they are level with the ship, and then turn square at it. */
export const attack: AttackScript = {
  title: "Inchworms",
  hint: "They turn when they are level with you",
  order: 2,
  health: 400,
  timeLimit: 40,
  pictureAt: 6,
  post: HIGH,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    for (let brood = 0; ; brood++) {
      yield* boss.charge(seconds(0.6));
      for (const side of [-1, 1]) {
        const hatchery = { x: boss.x + side * 30, y: boss.y + boss.between(-30, 30) };
        const angle = brood % 2 ? QUARTER_TURN - side * QUARTER_TURN : QUARTER_TURN;
        boss.also(crawl(boss, pick, { ...hatchery, angle }, brood % 2 ? "green-orb" : "violet-orb"));
        yield seconds(pick(1.2, 0.5, 0.3, 0.1));
      }
      boss.glideTo({ x: HIGH.x + boss.between(-130, 130), y: HIGH.y });
    }
  },
};

function* crawl(boss: Emitter, pick: ByDifficulty, start: Step, skin: BulletStyle): Pattern {
  const trail = [start];
  const segments = pick(9, 14, 16, 18);
  const stride = pick(1, 1.2, 1.3, 1.35);
  boss.also(lead(boss, trail, stride));

  for (let segment = 0; segment < segments; segment++) {
    for (const side of segment % 2 ? [-1, 0, 1] : [0]) {
      // A ripple runs down the body, so that it bunches up and stretches out.
      const guide = (part: Bullet): void => {
        const crawled = Math.max(0, part.age - 4 + (segment > 0 ? 3 * sin(part.age / 10) : 0));
        const step = trail[Math.floor(crawled)];
        if (step)
          part.moveTo(
            boss.toward(
              step.angle + QUARTER_TURN,
              side * 8,
              boss.toward(step.angle, (crawled % 1) * stride, step),
            ),
          );
        else part.remove();
      };
      const body = segment === 0 ? "rose-moon" : skin;
      boss.shoot({ look: side ? "amber-mote" : body, from: start, speed: 0, faint: 24, guide });
    }
    yield segment === 0 ? SEGMENT + 4 : SEGMENT;
  }
}

/** Lays the trail that the whole body follows, one step a tick, until it is well off the screen. */
function* lead(boss: Emitter, trail: Step[], stride: number): Pattern {
  let head = trail[0] as Step;

  for (
    let turns = 0, leg = 0;
    Math.abs(head.x - MIDDLE.x) < 340 && Math.abs(head.y - MIDDLE.y) < 200;
    leg++
  ) {
    let { angle } = head;
    const bearing = boss.aim(head) - angle;
    if (
      turns < TURNS &&
      leg > SHORTEST_LEG &&
      cos(bearing) <= 0 &&
      distance(head, boss.ship) > FAIR_WARNING
    ) {
      angle += sin(bearing) < 0 ? -QUARTER_TURN : QUARTER_TURN;
      turns++;
      leg = 0;
    }
    head = { ...boss.toward(angle, stride, head), angle };
    trail.push(head);
    yield 1;
  }
}
