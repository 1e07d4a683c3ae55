import {
  type AttackScript,
  type Bullet,
  type ByDifficulty,
  distance,
  type Emitter,
  HALF_TURN,
  HIGH,
  lerp,
  type Pattern,
  type Prop,
  STAGE_WIDTH,
  seconds,
  TURN,
  type Vector,
  wrap,
} from "../../attack-api";

/** In pixels. The fence has no gap, and a ship within `PAD` of the keg has landed on it. */
const FENCE = 36;
const POSTS = 26;
const PAD = 26;
const FUSE: number = seconds(5);
const KICK: number = seconds(0.4);
const KEG_DAMAGE = 18;

/** Kegs stand inside fences of fire. One that the ship lands on flies at the Foundry; the others go up. */
export const attack: AttackScript = {
  title: "Powder Keg",
  hint: "Teleport onto a keg to kick it back",
  order: 5,
  health: 390,
  timeLimit: 40,
  pictureAt: 5.8,
  post: HIGH,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    for (let keg = 0; ; keg++) {
      const x = 70 + wrap(keg * 190 + boss.between(0, 40), STAGE_WIDTH - 140);
      boss.also(setKeg(boss, pick, { x, y: boss.between(215, 310) }));
      yield* boss.charge(seconds(0.6));

      for (let puff = 0; puff < 3; puff++) {
        boss.ring({
          look: "violet-rice",
          count: pick(7, 14, 19, 24),
          angle: boss.aim(),
          speed: 56,
          offset: 40,
        });
        yield 8;
      }
      yield seconds(pick(1.9, 1, 0.7, 0.45));
    }
  },
};

function* setKeg(boss: Emitter, pick: ByDifficulty, from: Vector): Pattern {
  const keg = boss.prop("keg", from, { radius: PAD, ticks: FUSE });
  let isFenced = true;

  for (let post = 0; post < POSTS; post++) {
    const at = (age: number): Vector => boss.toward((post * TURN) / POSTS + age / 80, FENCE, from);
    const guide = (flame: Bullet): void => (isFenced ? flame.moveTo(at(flame.age)) : flame.remove());
    boss.shoot({
      look: post % 2 ? "amber-orb" : "rose-orb",
      from: at(0),
      speed: 0,
      faint: seconds(0.9),
      guide,
    });
  }
  yield seconds(0.9);
  while (keg.ticksLeft > 0 && distance(boss.ship, keg) > PAD) yield 1;
  isFenced = false;

  if (keg.ticksLeft > 0) yield* kickBack(boss, keg);
  else blowUp(boss, pick, from);
}

function* kickBack(boss: Emitter, keg: Prop): Pattern {
  boss.cue("chime", keg);
  keg.radius = 0;
  keg.ticksLeft = KICK + 1;
  for (let left = KICK; left > 0; left--) {
    keg.x = lerp(keg.x, boss.x, 1 / left);
    keg.y = lerp(keg.y, boss.y, 1 / left);
    yield 1;
  }
  boss.hurt(KEG_DAMAGE);
}

function blowUp(boss: Emitter, pick: ByDifficulty, from: Vector): void {
  boss.cue("explosion", from);
  for (const [shell, look] of (["amber-star", "rose-star", "chalk-star"] as const).entries()) {
    const count = pick(10, 20, 26, 32);
    boss.ring({
      look,
      from,
      count,
      angle: (shell * HALF_TURN) / count,
      speed: 150 - shell * 35,
      toSpeed: 62 - shell * 10,
    });
  }
}
