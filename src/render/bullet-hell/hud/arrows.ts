import { isInView } from "../../../model/modes/bullet-hell/camera";
import type { Run } from "../../../model/modes/bullet-hell/run";
import { type Hunt, isGateOpen } from "../../../model/modes/bullet-hell/sector/hunt";
import { STAGE_HEIGHT, STAGE_WIDTH } from "../../../model/units";
import { angleTo } from "../../../physics/trig";
import { clamp, distance, type Vector } from "../../../physics/vector";
import type { Painter } from "../../painter";
import type { Moment } from "../../view";

const ENEMIES_SOUGHT = 7;
/** In pixels: an enemy nearer than each of these gets the next larger arrow. */
const ARROW_RANGES: readonly number[] = [760, 460];
/** The gate's arrow is at its smallest from this far, in pixels. */
const GATE_RANGE = 2400;
/** In pixels: the ship's status fills one top corner and the minimap the other, so arrows go round them. */
const HUD_CORNER = { width: 94, height: 70 } as const;

export interface Arrow extends Vector {
  readonly angle: number;
  readonly range: number;
}

/** Where the line from the middle of the stage to a point of the world crosses a frame `inset` from the edge. */
function arrowTo(run: Run, target: Vector, inset: number): Arrow {
  const middle = { x: run.camera.x + STAGE_WIDTH / 2, y: run.camera.y + STAGE_HEIGHT / 2 };
  const dx = target.x - middle.x;
  const dy = target.y - middle.y;
  const share = Math.min((STAGE_WIDTH / 2 - inset) / Math.abs(dx), (STAGE_HEIGHT / 2 - inset) / Math.abs(dy));

  const x = STAGE_WIDTH / 2 + dx * share;
  const isInCorner = Math.min(x, STAGE_WIDTH - x) < HUD_CORNER.width + inset / 2;
  const y = Math.max(STAGE_HEIGHT / 2 + dy * share, isInCorner ? HUD_CORNER.height + inset / 2 : 0);
  return { x, y, angle: angleTo(middle, target), range: distance(run.ship, target) };
}

/** To the nearest enemies that are off the screen, asleep or not. */
export function enemyArrows(run: Run): Arrow[] {
  const nearest = run.space.enemies.nearest(run.ship, ENEMIES_SOUGHT);
  return nearest.filter((enemy) => !isInView(run, enemy)).map((enemy) => arrowTo(run, enemy, 8));
}

export function drawArrows(painter: Painter, run: Run, hunt: Hunt, { time }: Moment): void {
  for (const { x, y, angle, range } of enemyArrows(run)) {
    const frame = ARROW_RANGES.filter((limit) => range < limit).length;
    painter.sprite("bullet-hell/arrow", x, y, { rotation: angle, frame, alpha: 0.85 });
  }
  if (isInView(run, hunt.gate)) return;

  const isOpen = isGateOpen(hunt);
  const { x, y, angle, range } = arrowTo(run, hunt.gate, 40 + (isOpen ? 3 * Math.sin(time * 7) : 0));
  const frame = clamp(Math.floor(3 * (1 - range / GATE_RANGE)), 0, 2);
  const alpha = isOpen ? 1 : 0.6;
  painter.sprite("bullet-hell/pip-gate", x, y, { alpha });
  painter.sprite("bullet-hell/arrow-gate", x + Math.cos(angle) * 12, y + Math.sin(angle) * 12, {
    rotation: angle,
    frame,
    alpha,
  });
  if (!isOpen) return;

  painter.ring({ x, y }, 7 + 16 * (time % 1), "u", 1 - (time % 1), 2);
  painter.text("Gate", x, y + (Math.sin(angle) > 0 ? -16 : 10), { align: "centre" });
}
