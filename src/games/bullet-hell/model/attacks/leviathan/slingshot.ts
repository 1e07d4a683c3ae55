import {
  type AttackScript,
  angleTo,
  type Bullet,
  type ByDifficulty,
  degrees,
  distance,
  type Emitter,
  HIGH,
  lerp,
  MIDDLE,
  type Pattern,
  type Prop,
  seconds,
  sin,
} from "../../attack-api";

/** A well's pull is this over the square of the distance, which is softened so that it stays finite. */
const MASS = 300_000;
const SOFTENING = 500;
const WELLS = 2;
const HELD_FOR: number = seconds(8);
/** In pixels a second: a needle this fast turns red. */
const WHIPPED = 125;

/** Sheaves of needles are thrown past two wandering wells, which whip them round and fan them out. */
export const attack: AttackScript = {
  title: "Slingshot",
  hint: "The wells bend his fire. Keep wide of them",
  order: 2,
  health: 620,
  timeLimit: 45,
  post: { x: HIGH.x, y: 84 },

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const wells = Array.from({ length: WELLS }, () => boss.prop("well", boss));
    boss.also(wander(boss, wells));

    const guide = (needle: Bullet): void => {
      if (needle.age > HELD_FOR) return;
      for (const well of wells) {
        const gap = distance(needle, well);
        if (gap < 8) needle.remove();
        needle.pull(well, MASS / (gap * gap + SOFTENING));
        if (gap < 60 && needle.speed > WHIPPED) needle.restyle("rose-needle");
      }
    };

    for (let round = 0; ; round++) {
      // By turns at the wells, and inside them.
      const inward = round % 2 ? degrees(34) : 0;
      yield* boss.charge(seconds(pick(1.1, 0.7, 0.6, 0.6)));
      for (let rank = 0; rank < pick(9, 17, 22, 28); rank++) {
        for (const well of wells)
          boss.fan({
            look: "violet-needle",
            count: pick(4, 6, 8, 10),
            step: degrees(pick(17, 12, 9.5, 8)),
            angle: angleTo(boss, well) + Math.sign(well.x - boss.x) * inward,
            speed: 72,
            offset: 36,
            guide,
          });
        yield 9;
      }
      // Too heavy to be turned.
      boss.shoot({ look: "amber-moon", angle: boss.aim(), speed: 84 });
    }
  },
};

function* wander(boss: Emitter, wells: readonly Prop[]): Pattern {
  for (;;) {
    for (const [index, well] of wells.entries()) {
      const side = index ? 1 : -1;
      well.x = lerp(well.x, MIDDLE.x + side * (150 + 60 * sin(boss.time * 0.4)), 0.05);
      well.y = lerp(well.y, 225 + side * 35 * sin(boss.time * 0.55), 0.05);
    }
    yield 1;
  }
}
