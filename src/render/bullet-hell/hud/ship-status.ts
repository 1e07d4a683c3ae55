import type { Ink } from "../../../art/palette";
import { SHADES } from "../../../art/palette";
import { SHIELD_RETURN } from "../../../model/modes/bullet-hell/player/damage";
import { experienceNeeded } from "../../../model/modes/bullet-hell/player/experience";
import { GRAZES_PER_BOMB, GRAZES_PER_SECTOR } from "../../../model/modes/bullet-hell/player/graze";
import { FULL_HULL, isInPeril, MOST_BOMBS } from "../../../model/modes/bullet-hell/player/ship";
import type { Run } from "../../../model/modes/bullet-hell/run";
import type { Box, Vector } from "../../../physics/vector";
import { LINE_HEIGHT } from "../../font";
import { throb } from "../../marks";
import type { Painter } from "../../painter";
import type { Moment } from "../../view";
import { drawPlate } from "./plate";

const STATUS_BOX: Box = { x: 7, y: 7, width: 83, height: 57 };
/** In pixels. Each row is a label and a gauge. */
const GAUGE = { left: 47, width: 43, firstTop: 26 } as const;
const HULL_CELL = 15;
/** Where experience flies to. */
export const LEVEL_GAUGE: Vector = {
  x: GAUGE.left + GAUGE.width / 2,
  y: GAUGE.firstTop + 3 * LINE_HEIGHT + 3,
};

export function drawShipStatus(painter: Painter, run: Run, { best, time }: Moment): void {
  const { ship, score, fight, camera } = run;
  const label = (row: number, text: string, ink: Ink): number => {
    const top = GAUGE.firstTop + row * LINE_HEIGHT;
    painter.text(text, STATUS_BOX.x, top, { ink });
    return top + 1;
  };

  drawPlate(painter, STATUS_BOX, { x: ship.x - camera.x, y: ship.y - camera.y });
  const ink = best > 0 && score > best ? "h" : "7";
  painter.text(String(score).padStart(7, "0"), STATUS_BOX.x, STATUS_BOX.y, { scale: 2, ink });

  drawHull(painter, GAUGE.left, label(0, "Hull", ship.hull > 1 ? "6" : "o"), ship.hull);

  const returned = fight ? 0 : 1 - ship.shieldTimer / SHIELD_RETURN;
  const top = label(1, "Shield", ship.hasShield ? "6" : "o");
  if (ship.hasShield) painter.bar(GAUGE.left, top, GAUGE.width, 5, 1, SHADES.cyan);
  else painter.bar(GAUGE.left, top, GAUGE.width, 5, returned, ["3", "4", "5"]);

  drawBombs(painter, run, label(2, "Bombs", "6"));

  const learnt = ship.experience / experienceNeeded(ship);
  painter.bar(GAUGE.left, label(3, `Lv ${ship.level}`, "6"), GAUGE.width, 5, learnt, SHADES.green);

  if (isInPeril(ship)) drawPeril(painter, time);
}

export function drawHull(painter: Painter, left: number, top: number, hull: number): void {
  for (let cell = 0; cell < FULL_HULL; cell++) {
    const inks = hull > 1 ? (["6", "7", "7"] as const) : (["n", "r", "p"] as const);
    painter.bar(left + cell * HULL_CELL, top, HULL_CELL - 2, 5, Number(cell < hull), inks);
  }
}

/** Grazes fill a ring round the next bomb, which turns grey once the sector pays for no more. */
function drawBombs(painter: Painter, { ship, grazes }: Run, top: number): void {
  for (let slot = 0; slot < MOST_BOMBS; slot++) {
    const at = { x: GAUGE.left + 4.5 + slot * 11, y: top + 2 };
    painter.sprite("bullet-hell/pip-bomb", at.x, at.y, { frame: Number(slot >= ship.bombs) });
    if (slot === ship.bombs)
      painter.ring(at, 4.5, grazes < GRAZES_PER_SECTOR ? "g" : "5", 1, 1, ship.bombCharge / GRAZES_PER_BOMB);
  }
}

/** The edge of the screen throbs red. */
function drawPeril(painter: Painter, time: number): void {
  const depth = 6;
  for (let inset = 0; inset < depth; inset++) {
    const alpha = (1 - inset / depth) * 0.8 * throb(time, 5);
    painter.border(inset, inset, painter.width - 2 * inset, painter.height - 2 * inset, "r", alpha);
  }
}
