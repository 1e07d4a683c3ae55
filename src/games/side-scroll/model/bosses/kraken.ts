import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { compound } from "#engine/physics/collider";
import { approach } from "#engine/physics/vector";
import type { Run } from "../run";
import { burnBelow, GOB, ICICLE, lob } from "../shots";
import {
  type Boss,
  type BossKind,
  byRage,
  charge,
  hasArrived,
  middleOfArena,
  rageOf,
  recovery,
  withinArena,
} from "./boss";

/** Ticks between gobs of ink, what each stomp adds to that, and a gob's ticks in the air. */
const INK = { calm: seconds(1), perStomp: -seconds(0.2), flight: seconds(1.1) } as const;
/**
 * Pixels between icicles, and how high they start: well above a geyser's throw. One starts over the
 * astronaut.
 */
const ICICLES = { calm: 112, perStomp: -20, height: 284 } as const;
// In pixels a tick.
const DRIFT_SPEED = 0.6;
const SWEEP_SPEED = { calm: 1.5, perStomp: 0.35 } as const;
const RETURN_SPEED = 2.5;

/** Drops ink, and icicles once hurt, and sweeps the ice with a laser. Only a geyser lifts you over it. */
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
      ticks: seconds(2.6),
      sheet: "side-scroll/kraken",
      act(boss: Boss, run: Run): void {
        boss.x = approach(boss.x, withinArena(boss, run.astronaut.x, KRAKEN.width), DRIFT_SPEED);
        if (boss.clock % byRage(KRAKEN, run, INK) !== 0) return;
        lob(run, GOB, { x: boss.x, y: boss.y - 24 }, run.astronaut, INK);
      },
      next: (_boss: Boss, run: Run): string => (rageOf(KRAKEN, run) > 0 ? "shriek" : "glare"),
    },

    shriek: {
      ticks: seconds(1.6),
      sheet: "side-scroll/kraken-glaring",
      trembles: true,
      start(boss: Boss, run: Run): void {
        const { left, right, floor } = boss.arena;
        const gap = byRage(KRAKEN, run, ICICLES);
        for (let x = left + ((run.astronaut.x - left) % gap); x < right; x += gap) {
          run.shots.fire(ICICLE, x, floor - ICICLES.height, 0, 0);
        }
        emit(run, "icicles", boss);
      },
      next: "glare",
    },

    glare: {
      ticks: seconds(0.9),
      sheet: "side-scroll/kraken-glaring",
      laser: "warning",
      trembles: true,
      start: charge,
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
