import { SHADES, type Shades } from "#engine/art/palette";
import type { Box, Vector } from "#engine/physics/vector";
import { LINE_HEIGHT } from "#engine/render/font";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import { bestLabel, type RenderContext } from "#engine/render/view";
import { MIDDLE } from "../../model/attack";
import { shieldCharge } from "../../model/player/damage";
import { experienceNeeded } from "../../model/player/experience";
import { GRAZES_PER_BOMB, GRAZES_PER_SECTOR } from "../../model/player/graze";
import { FULL_HULL, has, isInDanger, MOST_BOMBS } from "../../model/player/ship";
import type { Run } from "../../model/run";
import { drawHudBox, shipOnStage } from "./box";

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
  const box = { ...STATUS_BOX, height: STATUS_BOX.height + (best > 0 ? LINE_HEIGHT : 0) };
  const draw = (): void => drawGauges(painter, run, best);
  // The gauges bear on a choice of cards, during which the ship cannot move out from under them.
  drawHudBox(painter, box, run.choice ? MIDDLE : shipOnStage(run), draw);
  if (isInDanger(run.ship)) drawDangerBorder(painter, time);
}

function drawGauges(painter: Painter, run: Run, best: number): void {
  const { ship, score, grazes } = run;
  const colour = best > 0 && score > best ? "amberLight" : "white";
  const gauge = (top: number, fraction: number, shades: Shades): void =>
    painter.bar(GAUGE.left, top, GAUGE.width, 5, fraction, shades);

  painter.text(String(score).padStart(7, "0"), STATUS_BOX.x, STATUS_BOX.y, { scale: 2, colour });
  drawHull(painter, GAUGE.left, drawLabel(painter, 0, "Hull", ship.hull <= 1), ship.hull);
  gauge(
    drawLabel(painter, 1, "Shield", !ship.hasShield && !has(ship, "glass")),
    shieldCharge(run),
    ship.hasShield ? SHADES.cyan : SHADES.grey,
  );
  drawBombs(painter, ship.bombs, ship.bombCharge, grazes < GRAZES_PER_SECTOR);
  gauge(drawLabel(painter, 3, `Lv ${ship.level}`), ship.experience / experienceNeeded(ship), SHADES.green);
  if (best > 0) drawLabel(painter, 4, `${bestLabel(score, best)} ${best}`);
}

/** Returns the top of the row's gauge. */
function drawLabel(painter: Painter, row: number, text: string, isUrgent = false): number {
  const top = GAUGE.firstTop + row * LINE_HEIGHT;
  painter.text(text, STATUS_BOX.x, top, { colour: isUrgent ? "pink" : "steelLight" });
  return top + 1;
}

export function drawHull(painter: Painter, left: number, top: number, hull: number): void {
  const colours: Shades = hull > 1 ? ["steelLight", "white", "white"] : ["pinkDark", "red", "pinkLight"];
  for (let cell = 0; cell < FULL_HULL; cell++) {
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

/** The edge of the screen pulses red. */
function drawDangerBorder(painter: Painter, time: number): void {
  const depth = 6;
  for (let inset = 0; inset < depth; inset++) {
    const alpha = (1 - inset / depth) * 0.8 * pulse(time, 5);
    painter.border(inset, inset, painter.width - 2 * inset, painter.height - 2 * inset, "red", alpha);
  }
}
