import {
  type AttackScript,
  type ByDifficulty,
  degrees,
  type Emitter,
  LECTERN,
  type Pattern,
  STAGE_WIDTH,
  seconds,
  wrap,
} from "../../attack-api";

/** In pixels. A wall starts above the screen, and slides in under its warning line. */
const ABOVE = 12;
const DOORS_APART = 214;

/** Walls come down the page, each with its gaps somewhere new, and red ink is flicked between them. */
export const attack: AttackScript = {
  title: "Ruled Lines",
  hint: "Read between the lines",
  order: 1,
  health: 310,
  timeLimit: 45,
  post: LECTERN,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const gap = pick(76, 54, 46, 40);

    for (let line = 0, door = STAGE_WIDTH / 2; ; line++, door += boss.between(-80, 80)) {
      boss.laser({ from: { x: 0, y: 2 }, angle: 0, warn: seconds(0.6), burn: 0 });
      yield seconds(0.6);

      for (let x = 3; x < STAGE_WIDTH; x += 7) {
        const toDoor = Math.abs(wrap(x - door + DOORS_APART / 2, DOORS_APART) - DOORS_APART / 2);
        const look = toDoor < gap / 2 + 14 ? "amber-pellet" : "chalk-pellet";
        if (toDoor > gap / 2) boss.shoot({ look, from: { x, y: -ABOVE }, speed: pick(40, 50, 55, 58) });
      }
      boss.ring({
        look: "rose-rice",
        count: pick(8, 20, 32, 48),
        angle: line * degrees(17),
        speed: 66,
        offset: 50,
      });
      yield seconds(pick(1.7, 1.05, 0.75, 0.5));
    }
  },
};
