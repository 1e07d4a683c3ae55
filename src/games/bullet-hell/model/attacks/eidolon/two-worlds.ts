import {
  type AttackScript,
  type Bullet,
  type ByDifficulty,
  type Emitter,
  HALF_TURN,
  MIDDLE,
  type Pattern,
  QUARTER_TURN,
  seconds,
  TURN,
  wrapAngle,
} from "../../attack-api";

const WORLDS = [
  { front: "rose-orb", storm: "rose-rice", stray: "rose-star", way: 1 },
  { front: "green-orb", storm: "green-rice", stray: "green-star", way: -1 },
] as const;
/** So many that the front of a storm has no way through it. */
const SEALED = 320;

/** Two patterns share the arena, and only one is real. They storm by turns, and each teleport changes which. */
export const attack: AttackScript = {
  title: "Two Worlds",
  hint: "Each teleport swaps the real and the faint",
  order: 5,
  health: 660,
  timeLimit: 55,
  pictureAt: 7,
  post: MIDDLE,
  needsTeleport: true,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const count = pick(50, 70, 80, 90);
    const pause = pick(15, 12, 11, 10);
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
      const { front, storm, way } = WORLDS[stormy as 0 | 1];
      const { stray } = WORLDS[(1 - stormy) as 0 | 1];
      yield* boss.charge(seconds(pick(1.8, 1.3, 1.1, 0.9)));

      for (let ring = 0; ring * pause < seconds(3.4); ring++) {
        // Each ring is set a little round from the last, which weaves the storm shut.
        const [look, beads] = ring === 0 ? [front, SEALED] : [storm, count];
        const guide = within(stormy);
        for (let bead = 0; bead < beads; bead++) {
          const angle = ((bead + ring * 0.38 * way) * TURN) / beads;
          boss.shoot({
            look,
            angle,
            speed: 52 + 44 * starPoint(angle),
            offset: 40,
            guide,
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

/** 1 along each of a star's five points, falling steeply to 0 between them. */
function starPoint(angle: number): number {
  const near = Math.abs(wrapAngle(5 * (angle + QUARTER_TURN))) / HALF_TURN;
  return (1 - near) * (1 - near);
}
