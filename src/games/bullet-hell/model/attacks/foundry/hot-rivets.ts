import {
  type AttackScript,
  type Bullet,
  type BulletStyle,
  type ByDifficulty,
  cos,
  type Emitter,
  HALF_TURN,
  HIGH,
  type Pattern,
  STAGE_HEIGHT,
  STAGE_WIDTH,
  seconds,
  sin,
  TURN,
} from "../../attack-api";

/** White-hot from the gun, and cooler after each wall. */
const HEATS: readonly BulletStyle[] = ["chalk-orb", "amber-orb", "rose-orb"];

/** Strings of rivets glance off the walls twice, and come back from behind. */
export const attack: AttackScript = {
  title: "Hot Rivets",
  hint: "They bounce twice. Red ones are leaving",
  order: 2,
  health: 240,
  timeLimit: 35,
  pictureAt: 7,
  post: HIGH,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const strings = pick(3, 6, 8, 10);

    for (;;) {
      yield* boss.charge(seconds(0.6));
      const from = { x: boss.x, y: boss.y };
      const aim = boss.aim();

      for (let rivet = 0; rivet < pick(9, 13, 15, 17); rivet++) {
        for (let string = 0; string < strings; string++) {
          const angle = aim + (string * TURN) / strings;
          boss.shoot({
            look: "chalk-orb",
            from,
            angle,
            speed: pick(84, 100, 108, 114),
            offset: 30,
            guide: bouncing(),
          });
        }
        yield 6;
      }
      boss.glideTo({ x: HIGH.x + boss.between(-150, 150), y: HIGH.y });
      yield seconds(pick(1.7, 0.9, 0.6, 0.3));
    }
  },
};

function bouncing(): (rivet: Bullet) => void {
  let bounces = 0;

  return (rivet: Bullet): void => {
    const { x, y, angle } = rivet;
    const meetsSide = cos(angle) < 0 ? x < 0 : x > STAGE_WIDTH;
    const meetsEnd = sin(angle) < 0 ? y < 0 : y > STAGE_HEIGHT;
    const cooler = HEATS[bounces + 1];
    if (!cooler || !(meetsSide || meetsEnd)) return;

    bounces++;
    rivet.restyle(cooler);
    rivet.fly(meetsSide ? HALF_TURN - angle : -angle, rivet.speed * 0.85);
  };
}
