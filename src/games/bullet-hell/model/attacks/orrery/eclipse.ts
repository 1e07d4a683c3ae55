import {
  type AttackScript,
  type ByDifficulty,
  degrees,
  type Emitter,
  HALF_TURN,
  HIGH,
  type Pattern,
  seconds,
  TURN,
} from "../../attack-api";

/** So many that the two layers leave no room for the core, even in the furthest corner. */
const SEALED = 120;

/** A ring with no way through it, and a corona between one and the next. */
export const attack: AttackScript = {
  title: "Eclipse",
  hint: "There is no gap. Teleport through",
  order: 6,
  health: 270,
  timeLimit: 40,
  post: HIGH,
  needsTeleport: true,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    for (;;) {
      yield* boss.charge(seconds(0.8));
      for (const [layer, look] of (["violet-orb", "amber-orb"] as const).entries()) {
        boss.ring({
          look,
          count: SEALED,
          angle: (layer * HALF_TURN) / SEALED,
          speed: pick(56, 68, 76, 84),
          offset: 46 + layer * 6,
        });
      }

      for (let flare = 0; flare < pick(3, 4, 4, 5); flare++) {
        yield seconds(pick(1.1, 0.65, 0.55, 0.38));
        const bend = flare % 2 ? degrees(40) : degrees(-40);
        boss.ring({
          look: "rose-needle",
          count: pick(12, 22, 30, 40),
          angle: boss.between(0, TURN),
          speed: 62,
          offset: 46,
          bend,
        });
      }
    }
  },
};
