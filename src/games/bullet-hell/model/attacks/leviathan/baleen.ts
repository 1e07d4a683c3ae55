import {
  type AttackScript,
  angleTo,
  type Bullet,
  type BulletStyle,
  type ByDifficulty,
  clamp,
  degrees,
  distance,
  type Emitter,
  GOLDEN_ANGLE,
  MIDDLE,
  type Pattern,
  SHORE,
  STAGE_HEIGHT,
  STAGE_WIDTH,
  seconds,
  sin,
} from "../../attack-api";

const KRILL: readonly BulletStyle[] = ["rose-mote", "amber-mote", "rose-mote", "chalk-mote"];
/** In pixels: from his centre to his mouth. */
const SNOUT = 58;
const GULP: number = seconds(7);

/** He draws in the whole arena: clouds of krill, and the ship with them. Then he blows, and crosses over. */
export const attack: AttackScript = {
  title: "Baleen",
  hint: "Fly against the current",
  order: 5,
  health: 650,
  timeLimit: 50,
  post: { x: MIDDLE.x - SHORE, y: MIDDLE.y },

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const speed = pick(84, 100, 108, 116);

    for (let way = 1; ; way = -way) {
      const shore = { x: MIDDLE.x - way * SHORE, y: MIDDLE.y };
      boss.glideTo(shore);
      while (distance(boss, shore) > 2) yield 1;

      const throat = { x: boss.x + way * SNOUT, y: boss.y + 14 };
      const guide = (krill: Bullet): void => {
        if (distance(krill, throat) < 8) krill.remove();
      };
      boss.cue("roar");
      boss.also(boss.charge(GULP + seconds(3)));

      for (let tick = 0, cloud = 0; tick < GULP + seconds(3); tick++) {
        boss.drag(angleTo(boss.ship, throat), pick(34, 54, 64, 74) * Math.min(1, tick / seconds(1.5)));
        if (tick < GULP && tick % pick(20, 9, 7, 6) === 0) {
          const { x, y } = boss.toward(
            angleTo(throat, MIDDLE) + sin(cloud * GOLDEN_ANGLE) * degrees(58),
            520,
            throat,
          );
          const middle = { x: clamp(x, -40, STAGE_WIDTH + 40), y: clamp(y, -40, STAGE_HEIGHT + 40) };
          const look = KRILL[cloud++ % KRILL.length] as BulletStyle;

          for (let one = 0; one < pick(46, 70, 80, 90); one++) {
            const from = boss.toward(one * GOLDEN_ANGLE, 3.6 * Math.sqrt(one), middle);
            boss.shoot({
              look,
              from,
              angle: angleTo(from, throat),
              speed: 50,
              toSpeed: speed + boss.between(-5, 5),
              guide,
            });
          }
        }
        yield 1;
      }

      boss.cue("thud");
      for (const toSpeed of [60, 70, 80, 90])
        boss.ring({
          look: "violet-needle",
          count: pick(12, 24, 32, 40),
          angle: boss.aim(),
          speed: 160,
          toSpeed,
          offset: 30,
        });
    }
  },
};
