import { SHADES } from "#engine/art/palette";
import type { Box, Vector } from "#engine/physics/vector";
import { LINE_HEIGHT } from "#engine/render/font";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { SHIELD_RETURN } from "../../model/player/damage";
import { experienceNeeded } from "../../model/player/experience";
import { GRAZES_PER_BOMB, GRAZES_PER_SECTOR } from "../../model/player/graze";
import { FULL_HULL, isInDanger, MOST_BOMBS } from "../../model/player/ship";
import type { Run } from "../../model/run";
import { drawBacking } from "./backing";

const STATUS_BOX: Box = { x: 7, y: 7, width: 83, height: 57 };
/** In pixels. Each row is a label and a gauge. */
const GAUGE = { left: 47, width: 43, firstTop: 26 } as const;
const HULL_CELL = 15;
/** Where experience flies to. */
export const LEVEL_GAUGE: Vector = {
  x: GAUGE.left + GAUGE.width / 2,
  y: GAUGE.firstTop + 3 * LINE_HEIGHT + 3,
};

export function drawShipStatus(painter: Painter, run: Run, { best, time }: RenderContext): void {
  const { ship, score, fight, camera, grazes } = run;
  const recharge = fight ? 0 : 1 - ship.shieldTimer / SHIELD_RETURN;

  drawBacking(painter, STATUS_BOX, { x: ship.x - camera.x, y: ship.y - camera.y });
  drawScore(painter, score, best > 0 && score > best);
  drawDefences(painter, ship.hull, ship.hasShield, recharge);
  drawBombs(painter, ship.bombs, ship.bombCharge, grazes < GRAZES_PER_SECTOR);
  drawLevel(painter, ship.level, ship.experience / experienceNeeded(ship));
  if (isInDanger(ship)) drawDangerBorder(painter, time);
}

/** Returns the top of the row's gauge. */
function drawLabel(painter: Painter, row: number, text: string, isUrgent = false): number {
  const top = GAUGE.firstTop + row * LINE_HEIGHT;
  painter.text(text, STATUS_BOX.x, top, { colour: isUrgent ? "pink" : "steelLight" });
  return top + 1;
}

function drawScore(painter: Painter, score: number, isBest: boolean): void {
  const digits = String(score).padStart(7, "0");
  painter.text(digits, STATUS_BOX.x, STATUS_BOX.y, { scale: 2, colour: isBest ? "amberLight" : "white" });
}

function drawDefences(painter: Painter, hull: number, hasShield: boolean, recharge: number): void {
  drawHull(painter, GAUGE.left, drawLabel(painter, 0, "Hull", hull <= 1), hull);

  const top = drawLabel(painter, 1, "Shield", !hasShield);
  if (hasShield) painter.bar(GAUGE.left, top, GAUGE.width, 5, 1, SHADES.cyan);
  else painter.bar(GAUGE.left, top, GAUGE.width, 5, recharge, SHADES.grey);
}

export function drawHull(painter: Painter, left: number, top: number, hull: number): void {
  for (let cell = 0; cell < FULL_HULL; cell++) {
    const colours =
      hull > 1 ? (["steelLight", "white", "white"] as const) : (["pinkDark", "red", "pinkLight"] as const);
    painter.bar(left + cell * HULL_CELL, top, HULL_CELL - 2, 5, Number(cell < hull), colours);
  }
}

/** Grazes fill a ring round the next bomb, which turns grey once this sector's limit of grazes is reached. */
function drawBombs(painter: Painter, bombs: number, charge: number, canEarn: boolean): void {
  const top = drawLabel(painter, 2, "Bombs");
  for (let slot = 0; slot < MOST_BOMBS; slot++) {
    const at = { x: GAUGE.left + 4.5 + slot * 11, y: top + 2 };
    painter.sprite("bullet-hell/pip-bomb", at.x, at.y, { frame: Number(slot >= bombs) });
    if (slot === bombs) painter.ring(at, 4.5, canEarn ? "amber" : "steel", 1, 1, charge / GRAZES_PER_BOMB);
  }
}

function drawLevel(painter: Painter, level: number, progress: number): void {
  painter.bar(GAUGE.left, drawLabel(painter, 3, `Lv ${level}`), GAUGE.width, 5, progress, SHADES.green);
}

/** The edge of the screen pulses red. */
function drawDangerBorder(painter: Painter, time: number): void {
  const depth = 6;
  for (let inset = 0; inset < depth; inset++) {
    const alpha = (1 - inset / depth) * 0.8 * pulse(time, 5);
    painter.border(inset, inset, painter.width - 2 * inset, painter.height - 2 * inset, "red", alpha);
  }
}
