import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { compound } from "#engine/physics/collider";
import { arch } from "#engine/physics/easing";
import { lerp } from "#engine/physics/vector";
import type { Run } from "../run";
import { lob, STONE, WAVE } from "../shots";
import {
  type Boss,
  type BossKind,
  byRage,
  charge,
  faceAstronaut,
  rageOf,
  recovery,
  withinArena,
} from "./boss";

const STONES = { flight: seconds(1.5), count: 3, gap: 72 } as const;
const LEAP = { ticks: seconds(1.35), height: 150 } as const;
/** In pixels a tick, and what each stomp adds. */
const WAVE_SPEED = { calm: 1.8, perStomp: 0.35 } as const;

/**
 * Leaps at where you stood and sends a wave each way along the floor. Once hurt, it spits stones between
 * leaps.
 */
export const HOPPER: BossKind = {
  title: "Crater Hopper",
  hints: { guarded: "Dodge its leaps and jump the waves until it tires", open: "It is tired. Stomp it now!" },
  health: 3,
  shape: compound([-20, -22, 20], [20, -22, 20], [0, -28, 24]),
  width: 104,
  middle: 36,
  crown: 52,
  hover: 0,

  moves: {
    enter: { ticks: seconds(1.6), sheet: "side-scroll/hopper", next: "crouch" },

    crouch: {
      ticks: seconds(0.6),
      sheet: "side-scroll/hopper-crouching",
      trembles: true,
      act: faceAstronaut,
      next: "leap",
    },

    leap: {
      ticks: LEAP.ticks,
      sheet: "side-scroll/hopper-leaping",
      marksGoal: true,
      start(boss: Boss, run: Run): void {
        boss.to = { x: withinArena(boss, run.astronaut.x, HOPPER.width), y: boss.arena.floor };
        emit(run, "boss-leaps", boss);
      },
      act(boss: Boss): void {
        const fraction = boss.clock / LEAP.ticks;
        boss.x = lerp(boss.from.x, boss.to.x, fraction);
        boss.y = boss.to.y - LEAP.height * arch(fraction);
      },
      next: "slam",
    },

    slam: {
      ticks: seconds(0.5),
      sheet: "side-scroll/hopper-crouching",
      start(boss: Boss, run: Run): void {
        const speed = byRage(HOPPER, run, WAVE_SPEED);
        for (const way of [-1, 1]) run.shots.fire(WAVE, boss.x + way * 40, boss.y - 8, way * speed, 0);
        boss.attacks++;
        emit(run, "boss-slams", boss);
      },
      next: (boss: Boss, run: Run): string => tireOr(boss, run, rageOf(HOPPER, run) > 0 ? "gulp" : "crouch"),
    },

    gulp: {
      ticks: seconds(0.7),
      sheet: "side-scroll/hopper",
      trembles: true,
      start: charge,
      act: faceAstronaut,
      next: "spit",
    },

    spit: {
      ticks: seconds(0.9),
      sheet: "side-scroll/hopper-leaping",
      start(boss: Boss, run: Run): void {
        lob(run, STONE, { x: boss.x + boss.facing * 40, y: boss.y - 36 }, run.astronaut, STONES);
        boss.attacks++;
      },
      next: (boss: Boss, run: Run): string => tireOr(boss, run, "crouch"),
    },

    pant: { ticks: seconds(3.4), sheet: "side-scroll/hopper-dazed", guard: "open", next: "rouse" },
    ...recovery("side-scroll/hopper-dazed", "side-scroll/hopper", "crouch"),
  },
};

/** It tires after two attacks, and lasts for one more with each stomp. */
function tireOr(boss: Boss, run: Run, move: string): string {
  return boss.attacks > 1 + rageOf(HOPPER, run) ? "pant" : move;
}
