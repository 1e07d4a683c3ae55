import {
  type AttackScript,
  type Bullet,
  type ByDifficulty,
  type Emitter,
  HIGH,
  MIDDLE,
  type Pattern,
  type Prop,
  STAGE_HEIGHT,
  STAGE_WIDTH,
  seconds,
  sin,
} from "../../attack-api";

/** In pixels a second. */
const CURRENT = 150;
/** In pixels: from one bubble to the next, which is as far as a stick teleports. */
const HOP = 120;
const HOPS = 3;
const SWELL: number = seconds(0.7);
const OVERLAP: number = seconds(2);

/** A flood fills the arena and flows round a bubble. Before that bursts, another swells a jump away. */
export const attack: AttackScript = {
  title: "Air Pocket",
  hint: "Teleport from bubble to bubble",
  order: 6,
  health: 770,
  timeLimit: 60,
  pictureAt: 5.5,
  post: { x: HIGH.x, y: 84 },
  needsTeleport: true,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const stay = seconds(pick(4, 3.4, 3.1, 2.8));

    for (let way = 1; ; way = -way) {
      const bubbles: Prop[] = [];
      let onward = boss.ship.x < MIDDLE.x ? 1 : -1;
      let spot = { x: boss.ship.x + onward * HOP, y: 255 };

      boss.cue("roar");
      boss.also(flood(boss, pick, way, bubbles, HOPS * stay + OVERLAP - seconds(STAGE_WIDTH / CURRENT)));
      for (let hop = 0; hop < HOPS; hop++) {
        const bubble = boss.prop("bubble", spot, { radius: 0, ticks: stay + OVERLAP + SWELL });
        bubbles.push(bubble);
        boss.also(swell(bubble, pick(48, 42, 38, 34)));
        yield stay / 2;
        boss.shoot({ look: "amber-moon", angle: boss.aim(), speed: pick(70, 90, 100, 110) });
        yield stay / 2;

        if (Math.abs(spot.x + onward * HOP - MIDDLE.x) > 250) onward = -onward;
        spot = { x: spot.x + onward * HOP, y: 255 + (hop % 2 ? 22 : -22) };
      }
      yield OVERLAP + seconds(1);
    }
  },
};

function* swell(bubble: Prop, radius: number): Pattern {
  while (bubble.ticksLeft > 0) {
    bubble.radius = radius * Math.min(1, bubble.age / SWELL, bubble.ticksLeft / SWELL);
    yield 1;
  }
  bubble.radius = 0;
}

function* flood(
  boss: Emitter,
  pick: ByDifficulty,
  way: number,
  bubbles: readonly Prop[],
  ticks: number,
): Pattern {
  const source = MIDDLE.x - way * (MIDDLE.x + 8);
  const [rowGap, pause] = [pick(11, 10, 8.5, 8), pick(6, 4, 4, 3)];
  boss.laser({ from: { x: MIDDLE.x - way * (MIDDLE.x - 3), y: 0 }, warn: seconds(1.6), burn: 0, width: 30 });
  yield* boss.charge(seconds(1.6));

  for (let tick = seconds(1.6); tick < ticks; tick += pause) {
    for (let level = -4; level < STAGE_HEIGHT + 8; level += rowGap) {
      const guide = (drop: Bullet): void => {
        const x = drop.x + (way * CURRENT) / seconds(1);
        if (way * (x - MIDDLE.x) > MIDDLE.x + 8) drop.remove();
        else
          drop.moveTo({
            x,
            y: level + 9 * sin(x / 46 + level / 30 + boss.time) + parting(x, level, bubbles),
          });
      };
      const isCrest = sin(tick / 9 + 1.4 * sin(level / 40)) > 0.6;
      boss.shoot({
        look: isCrest ? "chalk-mote" : "violet-mote",
        from: { x: source - way * 12 * (1 + sin(level / 24 + tick / 16)), y: level },
        speed: 0,
        guide,
      });
    }
    yield pause;
  }
}

/** How far the bubbles push a streamline aside. Each leaves a clear lens, a little larger than itself. */
function parting(x: number, level: number, bubbles: readonly Prop[]): number {
  let push = 0;
  for (const bubble of bubbles) {
    const along = (x - bubble.x) / (2 * bubble.radius + 1);
    if (Math.abs(along) >= 1) continue;

    const half = bubble.radius * 1.36 * (1 - along * along);
    const aside = level - bubble.y;
    push += (aside < 0 ? -1 : 1) * Math.sqrt(aside * aside + half * half) - aside;
  }
  return push;
}
