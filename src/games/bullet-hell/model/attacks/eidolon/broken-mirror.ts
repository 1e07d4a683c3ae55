import {
  type AttackScript,
  angleTo,
  type Bullet,
  type BulletStyle,
  type ByDifficulty,
  distance,
  type Emitter,
  HIGH,
  MIDDLE,
  type Pattern,
  seconds,
  TURN,
  type Vector,
} from "../../attack-api";

/** In pixels from the blow: the rings of cracks. */
const RINGS: readonly number[] = [0, 84, 180, 300, 470];
const GLASS: readonly BulletStyle[] = ["chalk-pellet", "violet-pellet", "rose-pellet"];
const BEAD = 9;
/** The size, as a fraction of its first, at which a shard starts to cut. */
const SHARP = 0.76;

/** The arena cracks round a blow beside the ship. Each shard turns and shrinks to a point, and bursts. */
export const attack: AttackScript = {
  title: "Broken Mirror",
  hint: "The cracks widen. Fly along them",
  order: 4,
  health: 660,
  timeLimit: 50,
  pictureAt: 2.2,
  post: HIGH,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const spokes = pick(6, 8, 10, 12);
    const warn = seconds(pick(1.3, 0.9, 0.75, 0.6));
    const shrink = seconds(pick(3.6, 3, 2.7, 2.4));

    for (;;) {
      // The ship starts in the middle of a shard.
      const tilt = boss.aim(MIDDLE) + boss.between(-1, 1);
      const blow = boss.toward(tilt, -52, boss.ship);
      const web = RINGS.map((radius, ring) =>
        Array.from({ length: spokes }, (_, spoke) => {
          const stray = ring < 2 ? 0 : boss.between(-0.18, 0.18);
          return boss.toward(tilt + ((spoke - 0.5 + stray) * TURN) / spokes, radius * (1 + stray), blow);
        }),
      );
      const corner = (ring: number, spoke: number): Vector => web[ring]?.[spoke % spokes] as Vector;

      boss.cue("chime", blow);
      for (let ring = 1; ring < RINGS.length; ring++) {
        for (let spoke = 0; spoke < spokes; spoke++) {
          const corners = [corner(ring - 1, spoke), corner(ring, spoke), corner(ring, spoke + 1)];
          if (ring > 1) corners.push(corner(ring - 1, spoke + 1));
          boss.also(
            shard(boss, pick, corners, GLASS[(ring + spoke) % GLASS.length] as BulletStyle, warn, shrink),
          );
        }
        yield 5;
      }
      yield* boss.charge(warn);
      yield shrink + seconds(pick(1.4, 0.8, 0.5, 0.3));
    }
  },
};

function* shard(
  boss: Emitter,
  pick: ByDifficulty,
  corners: readonly Vector[],
  look: BulletStyle,
  warn: number,
  shrink: number,
): Pattern {
  const mean = (axis: "x" | "y"): number =>
    corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  const middle = { x: mean("x"), y: mean("y") };
  const spin = boss.between(-1.6, 1.6);

  for (const [index, start] of corners.entries()) {
    const end = corners[(index + 1) % corners.length] as Vector;
    for (let along = 0; along < distance(start, end); along += BEAD) {
      const from = boss.toward(angleTo(start, end), along, start);
      const [bearing, reach] = [angleTo(middle, from), distance(middle, from)];
      const guide = (bead: Bullet): void => {
        const gone = Math.max(0, bead.age - warn) / shrink;
        if (gone >= 1) bead.remove();
        else bead.moveTo(boss.toward(bearing + spin * gone * gone, reach * (1 - gone), middle));
      };
      boss.shoot({ look, from, speed: 0, faint: warn + shrink * (1 - SHARP), guide });
    }
  }
  yield warn + shrink;
  boss.ring({
    look: "amber-star",
    from: middle,
    count: pick(3, 6, 7, 8),
    angle: boss.between(0, TURN),
    speed: 20,
    toSpeed: 56,
  });
}
