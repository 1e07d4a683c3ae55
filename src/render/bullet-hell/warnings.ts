import type { Ink } from "../../art/palette";
import { isAimLocked } from "../../model/modes/bullet-hell/enemies";
import { ENEMY_KINDS, type Enemy } from "../../model/modes/bullet-hell/enemy-kinds";
import { LASER_LENGTH, type Laser } from "../../model/modes/bullet-hell/lasers";
import type { Run } from "../../model/modes/bullet-hell/run";
import { seconds } from "../../model/units";
import { pointAlong } from "../../physics/trig";
import type { Painter } from "../painter";
import type { Moment } from "../view";

/** In pixels: as far as a ram goes, and further than a sniper's shot stays in view. */
const RAM_LINE = 225;
const SNIPER_LINE = 700;
/** A laser's thread starts to swell this long before it burns, and its beam thins this long before it ends. */
const SWELL_TICKS: number = seconds(0.5);
const FADE_TICKS = 6;

/** What each enemy that is winding up is about to do. */
export function drawWindUps(painter: Painter, { space, ship }: Run, { time }: Moment): void {
  for (const enemy of space.enemies.around(ship)) {
    if (enemy.phase !== "wind-up") continue;

    const { windUp, showsLine, sheet } = ENEMY_KINDS[enemy.kind];
    const left = enemy.timer / seconds(windUp);
    if (showsLine) drawAimLine(painter, enemy);
    else painter.ring(enemy, enemy.shape.reach + 12 * left, "o", 1 - left);

    if (!enemy.destination) continue;
    const { x, y } = enemy.destination;
    painter.sprite(sheet, x, y, { ink: "u", alpha: 0.35 + 0.15 * Math.sin(time * 14) });
    painter.ring(enemy.destination, 12 + 20 * left, "u");
  }
}

function drawAimLine(painter: Painter, enemy: Enemy): void {
  const isRam = enemy.kind === "rammer";
  const end = pointAlong(enemy, enemy.rotation, isRam ? RAM_LINE : SNIPER_LINE);
  const isLocked = isAimLocked(enemy);

  if (isRam) painter.line(enemy, end, "r", isLocked ? 0.28 : 0.12, 2 * enemy.shape.reach);
  painter.line(enemy, end, isLocked ? "p" : "r", isLocked ? 0.95 : 0.6);
}

export function drawLasers(painter: Painter, { lasers }: Run, { lag, time }: Moment): void {
  for (const laser of lasers) {
    const isBurning = laser.warnTimer === 0;
    const angle = laser.angle - (isBurning ? laser.spin * lag : 0);
    const start = pointAlong(laser, angle, laser.offset);
    const end = pointAlong(laser, angle, LASER_LENGTH);

    for (const [ink, alpha, width] of isBurning ? beamBands(laser, time) : threadBands(laser)) {
      painter.line(start, end, ink, alpha, width);
    }
    if (isBurning) painter.sprite("bullet-hell/rose-orb", start.x, start.y);
  }
}

type Band = readonly [ink: Ink, alpha: number, width: number];

function threadBands({ warnTimer, width }: Laser): Band[] {
  const nearness = Math.max(0, 1 - warnTimer / SWELL_TICKS);
  return [
    ["n", 0.15 + 0.2 * nearness, width * (0.3 + 0.7 * nearness)],
    ["o", 0.55 + 0.45 * nearness, 1],
  ];
}

function beamBands({ burnTimer, width }: Laser, time: number): Band[] {
  const left = width * Math.min(1, (burnTimer + 1) / FADE_TICKS);
  return [
    ["n", 0.3, left + 7 + 2 * Math.sin(time * 30)],
    ["o", 1, left],
    ["p", 1, left * 0.66],
    ["7", 1, left * 0.33],
  ];
}
