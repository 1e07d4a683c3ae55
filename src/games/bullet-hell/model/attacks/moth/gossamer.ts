import {
  type AttackScript,
  type Bullet,
  type ByDifficulty,
  cos,
  degrees,
  type Emitter,
  HALF_TURN,
  HIGH,
  MIDDLE,
  type Pattern,
  QUARTER_TURN,
  seconds,
  sin,
  TURN,
} from "../../attack-api";

/** In pixels. The beads of a thread lie too close to slip between. */
const BEAD = 7;
const REACH = 700;
const TILTS: readonly number[] = [0, 90, 25, 115, -25, 65];

/** Threads are strung across the arena and plucked. They swing into each other, except beside their still points. */
export const attack: AttackScript = {
  title: "Gossamer",
  hint: "Wait between two threads, where they are still",
  order: 3,
  health: 400,
  timeLimit: 40,
  pictureAt: 1.9,
  post: HIGH,

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const apart = pick(130, 104, 92, 80);
    const swing = apart * pick(0.4, 0.48, 0.54, 0.58);
    const warn = seconds(pick(1.7, 1.3, 1.15, 1));
    const ringing = seconds(3.4);

    for (let chord = 0; ; chord++) {
      const tilt = degrees(TILTS[chord % TILTS.length] as number);
      const loop = pick(170, 140, 125, 110);
      const { ship } = boss;

      for (let thread = -7; thread <= 7; thread++) {
        const middle = boss.toward(tilt + QUARTER_TURN, thread * apart, ship);

        for (let bead = -REACH / BEAD; bead < REACH / BEAD; bead++) {
          const from = boss.toward(tilt, bead * BEAD, middle);
          const reach = swing * cos((bead * BEAD * HALF_TURN) / loop) * (thread % 2 ? 1 : -1);
          if (Math.abs(from.x - MIDDLE.x) > MIDDLE.x + 30 || Math.abs(from.y - MIDDLE.y) > MIDDLE.y + 30)
            continue;

          // Faint dots show how far it will swing.
          for (const offset of [reach, -reach])
            boss.shoot({
              look: "chalk-mote",
              from,
              angle: tilt + QUARTER_TURN,
              offset,
              speed: 0,
              faint: 2 * (warn + ringing),
              fuse: { ticks: warn + ringing },
            });

          const flies = bead % pick(14, 8, 6, 5) === 0;
          const guide = (silk: Bullet): void => {
            const played = Math.max(0, silk.age - warn) / ringing;
            if (played < 1)
              silk.moveTo(
                boss.toward(tilt + QUARTER_TURN, reach * sin(played * pick(1, 1.5, 1.5, 2) * TURN), from),
              );
            else if (!flies) silk.remove();
            else if (played === 1) silk.fly(tilt + QUARTER_TURN + reach / 40 + thread * HALF_TURN, 52);
          };
          const look = thread % 2 ? "chalk-pellet" : "green-pellet";
          boss.shoot({ look: flies ? "rose-orb" : look, from, speed: 0, faint: warn, guide });
        }
      }
      yield* boss.charge(warn);
      boss.cue("chime");
      yield ringing + seconds(pick(1.2, 0.7, 0.5, 0.3));
    }
  },
};
