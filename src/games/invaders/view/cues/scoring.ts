import { STAGE_WIDTH } from "#engine/model/units";
import type { GameEvent } from "#engine/model/world";
import { type Cue, semitones, shockwave } from "#engine/render/cue";
import type { Effects } from "#engine/render/effects";
import type { ScoringEvent } from "../../model/events";
import { FLOOR } from "../../model/field";
import { STREAK_MILESTONE } from "../../model/fleet/kills";
import { multiplierColour } from "../chain-panel";
import { BANNER_TOP, cue } from "./parts";

/** In semitones. Each streak sound is two above the last, up to this. */
const HIGHEST_STREAK_PITCH = 12;
/** In semitones, for each step of a multiplier or a run. */
const SCALE: readonly number[] = [-5, -3, -1, 0, 2, 4, 7, 9];

function risingPitch({ amount = 1 }: GameEvent): number {
  return semitones(SCALE[amount - 1] ?? 0);
}

/** A streak of light along the line. */
function sweepLine(effects: Effects, { x, y, text }: GameEvent): void {
  const isRow = text === "row";
  effects.custom(0.35, (painter, progress) => {
    const girth = 12 * (1 - progress);
    if (isRow) painter.rect(0, y - girth / 2, STAGE_WIDTH, girth, "cyanLight", 0.4 * (1 - progress));
    else painter.rect(x - girth / 2, 0, girth, FLOOR, "cyanLight", 0.4 * (1 - progress));
  });
}

function announceOverdrive(effects: Effects, event: GameEvent): void {
  effects.flash("amberLight", 0.35);
  effects.shake(5);
  effects.shockwave(event, 380, "amber", 0.7);
  effects.custom(1, (painter, progress) => {
    const style = { align: "centre", scale: 3, colour: "amberLight", alpha: 3 * (1 - progress) } as const;
    painter.text("Overdrive!", event.x, BANNER_TOP + 16 - 16 * progress, style);
  });
}

export const scoringCues: Readonly<Record<ScoringEvent, Cue>> = {
  "streak-grew": {
    ...cue("invaders.streak", shockwave("cyanLight", 30)),
    pitch: ({ amount = 0 }: GameEvent): number =>
      semitones(Math.min(HIGHEST_STREAK_PITCH, 2 * (amount / STREAK_MILESTONE - 1))),
  },
  "multiplier-rose": {
    ...cue("invaders.multiplier", (effects, { x, y, amount = 1 }) => {
      effects.shockwave({ x, y }, 18 + 3 * amount, multiplierColour(amount));
      effects.float(`×${amount}`, { x, y: y - 18 }, multiplierColour(amount));
    }),
    pitch: risingPitch,
  },
  "multiplier-fell": cue("invaders.slip"),
  "colour-matched": { sound: "invaders.colour", pitch: risingPitch },
  "colour-completed": cue("invaders.colour-run", shockwave("amberLight", 40)),
  "line-cleared": cue("invaders.line", sweepLine, 0.3),
  "overdrive-began": cue("invaders.overdrive", announceOverdrive, 0.9),
  "overdrive-ended": cue("invaders.power-down"),
};
