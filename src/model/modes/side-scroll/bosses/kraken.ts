import { compound } from "../../../../physics/collider";
import { approach } from "../../../../physics/vector";
import { seconds } from "../../../units";
import { emit } from "../../../world";
import type { Run } from "../run";
import { burnBelow, lob } from "../shots";
import { type Boss, type BossKind, byRage, hasArrived, middleOfArena, recovery, withinArena } from "./boss";

/** Ticks between gobs of ink, what each stomp adds to that, and a gob's ticks in the air. */
const INK = { calm: seconds(1), perStomp: -seconds(0.2), flight: seconds(1.1) } as const;
// In pixels a tick.
const DRIFT_SPEED = 0.6;
const SWEEP_SPEED = { calm: 1.5, perStomp: 0.35 } as const;
const RETURN_SPEED = 2.5;

/** Floats beyond any jump, dropping ink and sweeping the ice with a laser. Only a geyser lifts you over it. */
export const KRAKEN: BossKind = {
  title: "Ice Kraken",
  hints: {
    guarded: "Roll through its laser, and wait until it dozes",
    open: "Ride a geyser and stomp it now!",
  },
  health: 3,
  shape: compound([0, -52, 28], [0, -24, 18]),
  width: 96,
  middle: 48,
  crown: 80,
  hover: 66,

  moves: {
    enter: { ticks: seconds(1.6), sheet: "side-scroll/kraken", next: "ink" },

    ink: {
      ticks: seconds(3.2),
      sheet: "side-scroll/kraken",
      act(boss: Boss, run: Run): void {
        boss.x = approach(boss.x, withinArena(boss, run.astronaut.x, KRAKEN.width), DRIFT_SPEED);
        if (boss.clock % byRage(KRAKEN, run, INK) !== 0) return;
        lob(run, { x: boss.x, y: boss.y - 24 }, run.astronaut, INK.flight);
      },
      next: "glare",
    },

    glare: {
      ticks: seconds(0.9),
      sheet: "side-scroll/kraken-glaring",
      laser: "warning",
      trembles: true,
      start: (boss: Boss, run: Run): void => emit(run, "charge", boss),
      next: "sweep",
    },

    sweep: {
      ticks: seconds(4.5),
      sheet: "side-scroll/kraken-glaring",
      laser: "burning",
      start(boss: Boss, run: Run): void {
        const { left, right } = boss.arena;
        boss.to = { x: run.astronaut.x < boss.x ? left : right, y: boss.y };
        emit(run, "laser", boss);
      },
      act(boss: Boss, run: Run): void {
        const end = withinArena(boss, boss.to.x, KRAKEN.width / 2);
        boss.x = approach(boss.x, end, byRage(KRAKEN, run, SWEEP_SPEED));
        burnBelow(run, boss);
      },
      until: hasArrived,
      next: "return",
    },

    return: {
      ticks: seconds(3),
      sheet: "side-scroll/kraken",
      act(boss: Boss): void {
        boss.x = approach(boss.x, middleOfArena(boss.arena), RETURN_SPEED);
      },
      until: hasArrived,
      next: "doze",
    },

    doze: { ticks: seconds(6), sheet: "side-scroll/kraken-dozing", guard: "open", next: "rouse" },
    ...recovery("side-scroll/kraken-dozing", "side-scroll/kraken", "ink"),
  },
};
