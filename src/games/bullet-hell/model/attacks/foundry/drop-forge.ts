import {
  type AttackScript,
  type Bullet,
  type BulletStyle,
  type ByDifficulty,
  cos,
  degrees,
  type Emitter,
  HALF_TURN,
  HIGH,
  MIDDLE,
  type Pattern,
  QUARTER_TURN,
  STAGE_WIDTH,
  seconds,
  sin,
  type Vector,
  wrap,
} from "../../attack-api";

/** In pixels: the gap between beads, and how far each jaw starts from the seam. */
const BEAD = 9;
const STROKE = 270;
const HOLLOWS_APART = 214;
/** From the white-hot face of a jaw to its back. */
const LAYERS: readonly BulletStyle[] = ["chalk-orb", "amber-orb", "rose-orb", "rose-pellet", "violet-pellet"];
const SLAM: number = seconds(1.2);
const HOLD: number = seconds(0.6);

/** Two jaws of a mould slam together over the whole arena. Only its hollows are left. */
export const attack: AttackScript = {
  title: "Drop Forge",
  hint: "Get into a hollow of the mould",
  order: 4,
  health: 250,
  timeLimit: 40,
  pictureAt: 2.5,
  post: { x: HIGH.x, y: 90 },

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const radius = pick(48, 38, 32, 27);
    const warn = seconds(pick(2, 1.4, 1.15, 0.95));

    for (;;) {
      const seam = boss.between(205, 265);
      const first = wrap(boss.ship.x + boss.between(70, HOLLOWS_APART - 70), HOLLOWS_APART);
      const hollows = [-1, 0, 1, 2, 3].map((hollow) => ({ x: first + hollow * HOLLOWS_APART, y: seam }));
      const face = faceOf(hollows, radius);

      for (const hollow of hollows)
        boss.prop("shelter", hollow, { radius: radius - 10, ticks: warn + SLAM + HOLD });
      for (const { x, y } of face) {
        for (const side of [-1, 1])
          boss.shoot({
            look: "amber-pellet",
            from: { x, y: seam + side * y },
            speed: 0,
            faint: 2 * (warn + SLAM),
            fuse: { ticks: warn + SLAM },
          });
      }
      yield* boss.charge(warn);

      for (const side of [-1, 1])
        boss.also(closeJaw(boss, LAYERS.slice(0, pick(2, 3, 4, 5)), face, seam, side));
      yield SLAM;
      boss.cue("thud");
      yield HOLD;

      for (let x = boss.between(0, 30); x < STAGE_WIDTH; x += pick(70, 36, 26, 19)) {
        for (const side of [-1, 1]) {
          const angle = side * QUARTER_TURN + sin(x / 23) * degrees(30);
          boss.shoot({
            look: "rose-needle",
            from: { x, y: seam + side * 6 },
            angle,
            speed: 20,
            toSpeed: boss.between(40, 70),
          });
        }
      }
      yield seconds(pick(1.2, 0.6, 0.4, 0.2));
    }
  },
};

/** The edge of one jaw: each point's place along the seam, and its height from it. */
function faceOf(hollows: readonly Vector[], radius: number): Vector[] {
  const face: Vector[] = [];
  for (const { x } of hollows) {
    for (let arc = 0; arc < HALF_TURN; arc += BEAD / radius)
      face.push({ x: x - cos(arc) * radius, y: 4 + sin(arc) * radius });
    for (let flat = radius; flat < HOLLOWS_APART - radius; flat += BEAD) face.push({ x: x + flat, y: 4 });
  }
  return face.filter(({ x }) => x > -BEAD && x < STAGE_WIDTH + BEAD);
}

/** Bullets do not live far beyond the screen, so a jaw is cast only once it is near. */
function* closeJaw(
  boss: Emitter,
  layers: readonly BulletStyle[],
  face: readonly Vector[],
  seam: number,
  side: number,
): Pattern {
  const gapAt = (tick: number): number => STROKE * Math.max(0, 1 - (tick / SLAM) * (tick / SLAM));
  let cast = 0;
  while (Math.abs(seam + side * gapAt(cast) - MIDDLE.y) > MIDDLE.y + 12) cast++;
  yield cast;

  for (const [layer, look] of layers.entries()) {
    for (const { x, y } of face) {
      const at = (tick: number): Vector => ({ x, y: seam + side * (y + layer * BEAD + gapAt(tick)) });
      const guide = (bead: Bullet): void =>
        cast + bead.age < SLAM + HOLD ? bead.moveTo(at(cast + bead.age)) : bead.remove();
      boss.shoot({ look, from: at(cast), speed: 0, faint: 1, guide });
    }
  }
}
