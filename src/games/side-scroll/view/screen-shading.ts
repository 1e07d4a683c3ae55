// What darkens the stage: the serpent's nearness, and the passage to a new life or place.

import { seconds } from "#engine/model/units";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { dyingTicks } from "../model/phases/dying";
import { leavingTicks } from "../model/phases/leaving";
import type { Run } from "../model/run";
import { serpentThreat } from "../model/serpent/serpent";

const FADE_TICKS: number = seconds(0.3);
/** The serpent's shadow reaches this far onto the stage, in so many bands. */
const SHADOW = { reach: 90, bands: 6 } as const;

/** The serpent's side of the stage darkens, and pulses, as the serpent closes in. */
export function drawSerpentShadow(painter: Painter, run: Run, { time, flashes }: RenderContext): void {
  const { width, height } = painter;
  const { course } = run.level;
  const threat = run.phase === "play" ? serpentThreat(run) : 0;
  const reach = SHADOW.reach * Math.sqrt(threat) * (flashes ? 1 + 0.15 * Math.sin(time * 6) : 1);
  for (let band = 1; band <= SHADOW.bands; band++) {
    const depth = (reach * band) / SHADOW.bands;
    if (course === "up" || course === "down")
      painter.rect(0, course === "up" ? height - depth : 0, width, depth, "pinkDeep", 0.09);
    else painter.rect(0, 0, depth, height, "pinkDeep", 0.09);
  }
}

export function drawFade(painter: Painter, run: Run): void {
  painter.fill("black", darknessOf(run));
}

/** The stage fades out before a new life or a new place, and in after it, but a game does not start dark. */
function darknessOf(run: Run): number {
  const { phase, phaseAge, tick, lives } = run;
  if (phase === "play") return phaseAge === tick ? 0 : 1 - phaseAge / FADE_TICKS;
  if (phase === "leaving") return 1 - (leavingTicks(run) - phaseAge) / FADE_TICKS;
  if (phase === "won") return 1;
  return phase === "dying" && lives > 0 ? 1 - (dyingTicks(run) - phaseAge) / FADE_TICKS : 0;
}
