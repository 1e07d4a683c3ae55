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
  wrapAngle,
} from "../../attack-api";

/** Close-packed rings whose one gap swings from side to side. */
export const attack: AttackScript = {
  title: "Keyhole",
  hint: "Follow the gap in the rings",
  order: 1,
  health: 220,
  timeLimit: 35,
  post: HIGH,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    yield* boss.charge(seconds(0.6));
    for (let beat = 0, swing = 0; ; beat++, swing += boss.between(0.35, 0.7)) {
      const count = pick(44, 64, 80, 100);
      const swung = QUARTER_TURN + sin(swing) * degrees(42);
      // Turned by less than a bead, so that outside the gap there is always one in line with the ship.
      const angle = swung + wrapAngle((boss.aim() - swung) * count) / count;
      const ring = {
        angle,
        gap: degrees(pick(46, 32, 26, 21)),
        count,
        speed: pick(58, 70, 78, 86),
      };
      boss.ring({ ...ring, look: beat % 2 ? "rose-orb" : "amber-orb", offset: 50 });
      boss.ring({ ...ring, look: beat % 2 ? "rose-pellet" : "amber-pellet", offset: 41 });
      yield seconds(pick(1.4, 1, 0.85, 0.7));
    }
  },
};
