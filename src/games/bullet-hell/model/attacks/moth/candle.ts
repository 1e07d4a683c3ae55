import {
  type AttackScript,
  angleTo,
  type Bullet,
  type ByDifficulty,
  clamp,
  degrees,
  distance,
  type Emitter,
  HIGH,
  MOTH_LANTERNS,
  type Pattern,
  type Prop,
  STAGE_HEIGHT,
  STAGE_WIDTH,
  seconds,
  wrapAngle,
} from "../../attack-api";

/** In ticks: how long a moth keeps up the chase, and how long a flame burns. */
const CHASE: number = seconds(7);
const BURN: number = seconds(2.8);
/** In pixels: a moth this near the flame is burnt. */
const SCORCH = 9;
/** In pixels: this near the ship a moth is dazzled, and flies straight on. */
const DAZZLE = 50;

/** Flocks of little moths make for the ship's light. A teleport leaves a brighter one behind, where they burn. */
export const attack: AttackScript = {
  title: "Candle",
  hint: "Teleport, and they chase the flame you leave",
  order: 5,
  health: 430,
  timeLimit: 45,
  post: HIGH,
  needsTeleport: true,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    let flame: Prop | undefined;
    boss.onTeleport((from) => {
      if (flame) flame.ticksLeft = 0;
      flame = boss.prop("candle", from, { ticks: BURN });
    });

    const flutter = (moth: Bullet, way: number): void => {
      const lure = flame?.ticksLeft ? flame : undefined;
      // One that came back from beyond the edge would strike a ship at the wall unseen.
      const hasLeft = moth.x < 0 || moth.x > STAGE_WIDTH || moth.y < 0 || moth.y > STAGE_HEIGHT;
      if (hasLeft || (lure && distance(moth, lure) < SCORCH)) moth.remove();
      const gap = distance(moth, boss.ship);
      if (!lure && (moth.age > CHASE || gap < DAZZLE)) return;

      // A moth keeps a light at a slant, as it would the Moon, and so comes in along a spiral.
      const wanted = lure
        ? angleTo(moth, lure) + degrees(48)
        : boss.aim(moth) + way * degrees(clamp(gap - 90, 0, 75));
      const agility = lure ? degrees(14) : degrees(pick(1.5, 1.9, 2.1, 2.3));
      moth.fly(
        moth.angle + clamp(wrapAngle(wanted - moth.angle), -agility, agility),
        lure ? 120 : pick(52, 64, 70, 76),
      );
    };

    for (;;) {
      yield* boss.charge(seconds(0.6));
      for (let rank = 0; rank < pick(2, 3, 4, 5); rank++) {
        for (const lantern of MOTH_LANTERNS) {
          const way = Math.sign(lantern.x);
          const from = { x: boss.x + lantern.x, y: boss.y + lantern.y };
          boss.ring({
            look: way > 0 ? "amber-wing" : "rose-wing",
            from,
            count: pick(6, 10, 13, 16),
            angle: rank * degrees(13),
            speed: 60,
            offset: 14,
            faint: seconds(0.3),
            guide: (moth: Bullet): void => flutter(moth, way),
          });
        }
        yield seconds(0.25);
      }
      boss.shoot({ look: "violet-moon", angle: boss.aim(), speed: 80 });
      yield seconds(pick(1.4, 0.6, 0.35, 0.1));
    }
  },
};
