import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { compound } from "#engine/physics/collider";
import { angleTo, degrees } from "#engine/physics/trig";
import { middleOf } from "../astronaut/astronaut";
import type { Run } from "../run";
import { BOLT, fireFan, lob, STONE } from "../shots";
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

const VOLLEY = { count: 3, gap: degrees(22), speed: 1.9 } as const;
const MORTAR = { flight: seconds(1.6), count: 2, gap: 44 } as const;
/** Once hurt, it follows its fan with the mortar. */
const VOLLEYS = 2;
/** In pixels a tick, and what each stomp adds. */
const CHARGE_SPEED = { calm: 3.4, perStomp: 0.6 } as const;

/**
 * Shells you, then charges the whole floor and stalls against the far gate. With one stomp left, it charges
 * twice.
 */
export const RAM: BossKind = {
  title: "Dust Ram",
  hints: { guarded: "Get above its charge, and let it crash", open: "It has stalled. Stomp it now!" },
  health: 3,
  shape: compound([-26, -19, 18], [26, -17, 15], [-2, -28, 22]),
  width: 108,
  middle: 32,
  crown: 50,
  hover: 0,

  moves: {
    enter: { ticks: seconds(1.6), sheet: "side-scroll/ram", next: "aim" },

    aim: {
      ticks: seconds(0.7),
      sheet: "side-scroll/ram-aiming",
      start(boss: Boss, run: Run): void {
        faceInwards(boss);
        charge(boss, run);
      },
      next: "fire",
    },

    fire: {
      ticks: seconds(0.6),
      sheet: "side-scroll/ram",
      start(boss: Boss, run: Run): void {
        const muzzle = { x: boss.x + boss.facing * 28, y: boss.y - 44 };
        if (boss.attacks++ % 2 === 1) lob(run, STONE, muzzle, run.astronaut, MORTAR);
        else fireFan(run, BOLT, muzzle, { ...VOLLEY, angle: angleTo(muzzle, middleOf(run.astronaut)) });
      },
      next: (boss: Boss, run: Run): string =>
        boss.attacks < Math.min(VOLLEYS, 1 + rageOf(RAM, run)) ? "aim" : "rev",
    },

    rev: {
      ticks: seconds(1.1),
      sheet: "side-scroll/ram-charging",
      trembles: true,
      start(boss: Boss, run: Run): void {
        faceInwards(boss);
        emit(run, "boss-revs", boss, { amount: boss.facing });
      },
      next: "charge",
    },

    charge: {
      ticks: seconds(4),
      sheet: "side-scroll/ram-charging",
      act(boss: Boss, run: Run): void {
        const ahead = boss.x + boss.facing * byRage(RAM, run, CHARGE_SPEED);
        boss.x = withinArena(boss, ahead, RAM.width);
      },
      until: hasArrived,
      next: (boss: Boss, run: Run): string =>
        run.bossHealth === 1 && boss.attacks === VOLLEYS ? "rebound" : "stall",
    },

    // It counts as an attack, so the second charge ends in a stall.
    rebound: {
      ticks: seconds(0.3),
      sheet: "side-scroll/ram-charging",
      start(boss: Boss, run: Run): void {
        boss.attacks++;
        emit(run, "boss-slams", boss);
      },
      next: "rev",
    },

    stall: {
      ticks: seconds(4.2),
      sheet: "side-scroll/ram-stalled",
      guard: "open",
      start: (boss: Boss, run: Run): void => emit(run, "boss-slams", boss),
      next: "rouse",
    },

    ...recovery("side-scroll/ram-stalled", "side-scroll/ram", "aim"),
  },
};

function faceInwards(boss: Boss): void {
  boss.facing = boss.x > middleOfArena(boss.arena) ? -1 : 1;
}
