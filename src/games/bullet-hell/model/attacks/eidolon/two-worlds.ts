import {
  type AttackScript,
  type Bullet,
  type ByDifficulty,
  cos,
  type Emitter,
  HALF_TURN,
  MIDDLE,
  type Pattern,
  seconds,
  TURN,
} from "../../attack-api";

const WORLDS = [
  { storm: "rose-rice", stray: "rose-orb", way: 1 },
  { storm: "green-rice", stray: "green-orb", way: -1 },
] as const;

/** Two patterns share the arena, and only one is real. They storm by turns, and each teleport changes which. */
export const attack: AttackScript = {
  title: "Two Worlds",
  hint: "Each teleport swaps the real and the faint",
  order: 5,
  health: 1000,
  timeLimit: 55,
  pictureAt: 4.2,
  post: MIDDLE,
  needsTeleport: true,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const count = pick(48, 66, 76, 86);
    const pause = pick(13, 10, 9, 8);
    let real = 0;
    boss.onTeleport(() => {
      real = 1 - real;
      boss.cue("chime", boss.ship);
    });
    const within =
      (world: number): ((bullet: Bullet) => void) =>
      (bullet: Bullet): void =>
        bullet.setFaint(world !== real);

    for (let stormy = 0; ; stormy = 1 - stormy) {
      const { storm, way } = WORLDS[stormy as 0 | 1];
      const { stray } = WORLDS[(1 - stormy) as 0 | 1];
      yield* boss.charge(seconds(pick(1.8, 1.3, 1.1, 0.9)));

      for (let ring = 0; ring * pause < seconds(3.4); ring++) {
        // Each ring is set a little round from the last, and bulges, which weaves the storm into a rosette.
        for (let bead = 0; bead < count; bead++) {
          const angle = ((bead + ring * 0.38 * way) * TURN) / count;
          boss.shoot({
            look: storm,
            angle,
            speed: 72 + 7 * cos(6 * angle + stormy * HALF_TURN),
            offset: 40,
            guide: within(stormy),
          });
        }
        if (ring % pick(8, 5, 4, 3) === 0)
          boss.ring({
            look: stray,
            count: pick(7, 13, 16, 19),
            angle: boss.aim(),
            speed: 58,
            offset: 40,
            guide: within(1 - stormy),
          });
        yield pause;
      }
    }
  },
};
