import {
  type AttackScript,
  type Bullet,
  type BulletStyle,
  type ByDifficulty,
  degrees,
  distance,
  type Emitter,
  HIGH,
  type Pattern,
  seconds,
  TURN,
  type Vector,
} from "../../attack-api";

const EYES: readonly Vector[] = [
  { x: 112, y: 104 },
  { x: 528, y: 104 },
];
/** In pixels: half an eye's width and height, and how far a ship may drift between two looks. */
const WIDE = 92;
const TALL = 46;
const TWITCH = 2;
const LOOK_TICKS = 6;
const LASHES = 13;

/** Two great eyes weep while they are shut. While they are open the tears cannot hurt, but whatever moves is shot. */
export const attack: AttackScript = {
  title: "Eyespots",
  hint: "Keep still while the eyes are open",
  order: 4,
  health: 420,
  timeLimit: 45,
  pictureAt: 4.65,
  post: HIGH,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    for (;;) {
      const watch = { opening: 0, isOver: false };
      const tear = (drop: Bullet): void =>
        watch.isOver ? drop.remove() : drop.setFaint(watch.opening === 1);
      for (const eye of EYES) drawEye(boss, eye, watch);

      for (let sob = 0; sob < pick(5, 9, 11, 13); sob++) {
        yield seconds(pick(0.8, 0.42, 0.34, 0.28));
        for (const from of EYES)
          boss.ring({
            look: sob % 2 ? "violet-rice" : "green-rice",
            from,
            count: pick(11, 20, 26, 32),
            angle: boss.aim(from),
            speed: pick(96, 108, 114, 120),
            guide: tear,
          });
      }

      boss.also(boss.charge(seconds(0.9)));
      for (let tick = 1; tick <= seconds(0.9); tick++) {
        watch.opening = tick / seconds(0.9);
        yield 1;
      }
      boss.cue("chime");
      yield seconds(0.25);
      yield* stare(boss, pick);
      watch.isOver = true;
    }
  },
};

function* stare(boss: Emitter, pick: ByDifficulty): Pattern {
  for (let look = 0; look < seconds(1.6) / LOOK_TICKS; look++) {
    const seen = boss.ship;
    yield LOOK_TICKS;
    if (distance(seen, boss.ship) < TWITCH) continue;
    for (const from of EYES)
      boss.fan({
        look: "rose-needle",
        from,
        count: pick(1, 3, 3, 5),
        step: degrees(13),
        angle: boss.aim(from),
        speed: pick(120, 160, 180, 200),
      });
  }
}

/** Lids, lashes, and an iris that follows the ship. All of it is squashed into one line while the eye is shut. */
function drawEye(boss: Emitter, eye: Vector, watch: { opening: number; isOver: boolean }): void {
  const dot = (look: BulletStyle, at: () => Vector): void => {
    const place = ({ x, y }: Vector): Vector => ({
      x: eye.x + x,
      y: eye.y + y * watch.opening + (1 - watch.opening) * 14 * (1 - (x * x) / (WIDE * WIDE)),
    });
    const guide = (part: Bullet): void => (watch.isOver ? part.remove() : part.moveTo(place(at())));
    boss.shoot({ look, from: place(at()), speed: 0, faint: seconds(0.8), guide });
  };

  for (let step = -LASHES; step <= LASHES; step++) {
    const across = step / LASHES;
    const lid = TALL * (1 - across * across);
    for (const side of [-1, 1]) dot("violet-orb", () => ({ x: across * WIDE, y: side * lid }));
    for (const out of step % 3 ? [] : [9, 14, 19])
      dot("violet-mote", () => ({ x: across * (WIDE + out), y: -lid - out }));
  }
  for (const [look, count, radius] of [
    ["amber-orb", 22, 30],
    ["green-pellet", 20, 20],
    ["rose-moon", 1, 0],
  ] as const) {
    for (let fleck = 0; fleck < count; fleck++)
      dot(look, () =>
        boss.toward((fleck * TURN) / count, radius, boss.toward(boss.aim(eye), 11, { x: 0, y: 0 })),
      );
  }
}
