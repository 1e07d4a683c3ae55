// How well a wave was fought.

import { seconds, TICKS_PER_SECOND } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { FLOOR, MIDDLE } from "./field";
import { MOTHERSHIPS } from "./mothership/designs";
import { teamMultiplier } from "./scoring/points";
import type { Invaders } from "./state";
import { countAliens, type Wave } from "./wave";

const SHARP_PERCENT = 70;
/** Par is so many seconds for each alien and each point of a mothership's hull, rounded up to a multiple. */
const PAR = { perAlien: 0.7, perHull: 0.4, multiple: 5 } as const;
/** The seconds of a mothership's arrival and fall, in which there is nothing to shoot. */
const SHOW_SECONDS = 5;
/** The medals are handed out one by one, this far apart. */
export const TICKS_PER_MEDAL: number = seconds(0.35);

/** What is counted while a wave is fought. */
export interface WaveReport {
  /** Plain ones. */
  shots: number;
  /** Plain shots that ended on the roof or, with no mothership about, on a bunker. */
  misses: number;
  capsules: number;
  wasHit: boolean;
  hasLanded: boolean;
}

export interface Medal {
  readonly name: string;
  /** What was done, and what the medal asks for. */
  readonly result: string;
  readonly goal: string;
  readonly isWon: boolean;
  /** What it pays if it is won. */
  readonly points: number;
}

export function medalsFor(game: Invaders): Medal[] {
  const { report, wave, tick, startedAt, rules } = game;
  const points = rules.medalPoints * teamMultiplier(game);
  const percent =
    report.shots === 0 ? 100 : Math.floor((100 * Math.max(0, report.shots - report.misses)) / report.shots);
  const time = Math.floor((tick - startedAt) / TICKS_PER_SECOND);
  const par = parOf(wave);

  return [
    {
      name: "Sharp",
      result: `${percent}% hit`,
      goal: `Needs ${SHARP_PERCENT}%`,
      isWon: percent >= SHARP_PERCENT,
    },
    { name: "Swift", result: `${time} s`, goal: `Needs ${par} s`, isWon: time <= par },
    {
      name: "Untouched",
      result: report.wasHit ? "Hit" : "No damage",
      goal: "Take no hit",
      isWon: !report.wasHit,
    },
  ].map((medal) => ({ ...medal, points }));
}

/** Hands out the medal that is due so many ticks after the wave's end, if it was won. */
export function awardMedal(game: Invaders, age: number): void {
  const place = age / TICKS_PER_MEDAL - 1;
  if (!Number.isInteger(place) || !game.medals[place]?.isWon) return;

  game.record.medals++;
  emit(game, "medal-won", { x: MIDDLE, y: FLOOR }, { amount: place });
}

function parOf(wave: Wave): number {
  const fight = wave.mothership ? MOTHERSHIPS[wave.mothership].hull * PAR.perHull + SHOW_SECONDS : 0;
  return Math.ceil((countAliens(wave) * PAR.perAlien + fight) / PAR.multiple) * PAR.multiple;
}
