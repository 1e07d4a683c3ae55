import { isAimLocked } from "../../model/modes/bullet-hell/enemies";
import { ENEMY_KINDS, type Enemy } from "../../model/modes/bullet-hell/enemy-kinds";
import { LASER_LENGTH, type Laser } from "../../model/modes/bullet-hell/lasers";
import type { Run } from "../../model/modes/bullet-hell/run";
import { seconds } from "../../model/units";
import { polar } from "../../physics/trig";
import type { Vector } from "../../physics/vector";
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
  const end = endOf(enemy, enemy.rotation, isRam ? RAM_LINE : SNIPER_LINE);
  const isLocked = isAimLocked(enemy);

  if (isRam) painter.line(enemy, end, "r", isLocked ? 0.28 : 0.12, 2 * enemy.shape.reach);
  painter.line(enemy, end, isLocked ? "p" : "r", isLocked ? 0.95 : 0.6);
}

export function drawLasers(painter: Painter, { lasers }: Run, { lag, time }: Moment): void {
  for (const laser of lasers) {
    if (laser.warnTimer > 0) drawThread(painter, laser);
    else drawBeam(painter, laser, endOf(laser, laser.angle - laser.spin * lag, LASER_LENGTH), time);
  }
}

function drawThread(painter: Painter, laser: Laser): void {
  const end = endOf(laser, laser.angle, LASER_LENGTH);
  const nearness = Math.max(0, 1 - laser.warnTimer / SWELL_TICKS);
  painter.line(laser, end, "n", 0.15 + 0.2 * nearness, laser.width * (0.3 + 0.7 * nearness));
  painter.line(laser, end, "o", 0.55 + 0.45 * nearness);
}

function drawBeam(painter: Painter, laser: Laser, end: Vector, time: number): void {
  const width = laser.width * Math.min(1, (laser.burnTimer + 1) / FADE_TICKS);
  painter.line(laser, end, "n", 0.3, width + 7 + 2 * Math.sin(time * 30));
  painter.line(laser, end, "o", 1, width);
  painter.line(laser, end, "p", 1, width * 0.66);
  painter.line(laser, end, "7", 1, width * 0.33);
  painter.sprite("common/glint-hostile", laser.x, laser.y, { frame: (time * 20) % 2 });
}

function endOf(from: Vector, angle: number, length: number): Vector {
  const offset = polar(angle, length);
  return { x: from.x + offset.x, y: from.y + offset.y };
}
