import type { Colour } from "#engine/art/palette";
import { seconds } from "#engine/model/units";
import { pointAlong } from "#engine/physics/trig";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { LASER_LENGTH, type Laser } from "../model/hostile-fire/lasers";
import type { Run } from "../model/run";

/** A laser's warning line starts to swell this long before it burns, and its beam thins this long before it ends. */
const SWELL_TICKS: number = seconds(0.5);
const FADE_TICKS = 6;
/** The light of more beams than this would fill the gaps between them. */
const MOST_LIT = 6;

export function drawLasers(painter: Painter, { lasers }: Run, { lag, time }: RenderContext): void {
  for (const laser of lasers) {
    const isBurning = laser.warnTimer === 0;
    const angle = laser.angle - (isBurning ? laser.spin * lag : 0);
    const start = pointAlong(laser, angle, laser.offset);
    const end = pointAlong(laser, angle, LASER_LENGTH);

    for (const [colour, alpha, width] of isBurning ? beamBands(laser, time) : warningBands(laser)) {
      painter.line(start, end, colour, alpha, width);
    }
    if (isBurning) {
      painter.sprite("bullet-hell/rose-orb", start.x, start.y);
      painter.light(start, "pink", 32);
      if (lasers.length <= MOST_LIT) painter.lightLine(start, end, "pink", 32);
    } else if (laser.spin !== 0) drawSweepWarning(painter, laser, time);
  }
}

/** Faint copies of the warning line show which way the beam will turn, and how fast. */
function drawSweepWarning(painter: Painter, laser: Laser, time: number): void {
  for (const start of [0, 0.5]) {
    const progress = (time * 2 + start) % 1;
    const angle = laser.angle + laser.spin * seconds(0.5) * progress;
    const end = pointAlong(laser, angle, LASER_LENGTH);
    painter.line(pointAlong(laser, angle, laser.offset), end, "pink", 0.45 * (1 - progress));
  }
}

type Band = readonly [colour: Colour, alpha: number, width: number];

function warningBands({ warnTimer, width }: Laser): Band[] {
  const nearness = Math.max(0, 1 - warnTimer / SWELL_TICKS);
  return [
    ["pinkDark", 0.15 + 0.2 * nearness, width * (0.3 + 0.7 * nearness)],
    ["pink", 0.55 + 0.45 * nearness, 1],
  ];
}

function beamBands({ burnTimer, width }: Laser, time: number): Band[] {
  const left = width * Math.min(1, (burnTimer + 1) / FADE_TICKS);
  return [
    ["pinkDark", 0.3, left + 7 + 2 * Math.sin(time * 30)],
    ["pink", 1, left],
    ["pinkLight", 1, left * 0.66],
    ["white", 1, left * 0.33],
  ];
}
