import type { Colour } from "#engine/art/palette";
import { STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import { angleTo, pointAlong } from "#engine/physics/trig";
import { clamp, distance, type Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { isInView } from "../../model/camera";
import type { Run } from "../../model/run";
import { type Hunt, isGateOpen } from "../../model/sector/hunt";
import { SITE_KINDS } from "../../model/sites/site";

const ENEMY_INSET = 8;
/** In pixels: an enemy nearer than these gets a larger arrow. */
const ARROW_RANGES = { middling: 760, largest: 460 } as const;
/** In pixels: the arrow to the gate or a site is at its smallest from this far, and lies this far in from the edge. */
const PLACE_RANGE = 2400;
const PLACE_INSET = 22;
/** In pixels: the ship's status fills one top corner and the minimap the other, so arrows go round them. */
const HUD_CORNER = { width: 94, height: 92 } as const;
/** In pixels: the goal is written at the top, and the larger arrows go under it. */
const HUD_GOAL = { halfWidth: 120, bottom: 50 } as const;

export interface Arrow extends Vector {
  readonly angle: number;
  readonly range: number;
}

/** Where the line from the middle of the stage to a point of the world crosses a frame `inset` from the edge. */
export function arrowTo(run: Run, target: Vector, inset: number): Arrow {
  const middle = { x: run.camera.x + STAGE_WIDTH / 2, y: run.camera.y + STAGE_HEIGHT / 2 };
  const dx = target.x - middle.x;
  const dy = target.y - middle.y;
  const fraction = Math.min(
    (STAGE_WIDTH / 2 - inset) / Math.abs(dx),
    (STAGE_HEIGHT / 2 - inset) / Math.abs(dy),
  );

  const x = STAGE_WIDTH / 2 + dx * fraction;
  const isInCorner = Math.min(x, STAGE_WIDTH - x) < HUD_CORNER.width + inset / 2;
  const isOnGoal = inset > ENEMY_INSET && Math.abs(x - STAGE_WIDTH / 2) < HUD_GOAL.halfWidth;
  const highest = isInCorner ? HUD_CORNER.height + inset / 2 : Number(isOnGoal) * HUD_GOAL.bottom;
  const y = Math.max(STAGE_HEIGHT / 2 + dy * fraction, highest);
  return { x, y, angle: angleTo(middle, target), range: distance(run.ship, target) };
}

/** To the nearest enemies that are off the screen, asleep or not. */
export function enemyArrows(run: Run, { nearby }: Hunt): Arrow[] {
  const arrows: Arrow[] = [];
  for (const enemy of nearby)
    if (enemy.health > 0 && !isInView(run, enemy)) arrows.push(arrowTo(run, enemy, ENEMY_INSET));
  return arrows;
}

export function drawArrows(painter: Painter, run: Run, hunt: Hunt, { time }: RenderContext): void {
  for (const { x, y, angle, range } of enemyArrows(run, hunt)) {
    const frame = Number(range < ARROW_RANGES.middling) + Number(range < ARROW_RANGES.largest);
    painter.sprite("bullet-hell/arrow", x, y, { rotation: angle, frame, alpha: 0.85 });
  }

  for (const site of hunt.plan.sites) {
    if (site.isDone || isInView(run, site)) continue;
    drawPointer(painter, arrowTo(run, site, PLACE_INSET), SITE_KINDS[site.name].pip, "green", 0.85);
  }
  if (!isInView(run, hunt.plan.gate)) drawGateArrow(painter, run, hunt, time);
}

function drawGateArrow(painter: Painter, run: Run, hunt: Hunt, time: number): void {
  const isOpen = isGateOpen(hunt);
  const arrow = arrowTo(run, hunt.plan.gate, PLACE_INSET + (isOpen ? 3 * Math.sin(time * 7) : 0));
  drawPointer(painter, arrow, "bullet-hell/pip-gate", "violet", isOpen ? 1 : 0.6);
  if (!isOpen) return;

  painter.ring(arrow, 7 + 16 * (time % 1), "violet", 1 - (time % 1), 2);
  painter.text("Gate", arrow.x, arrow.y + (Math.sin(arrow.angle) > 0 ? -16 : 10), { align: "centre" });
}

/** A place's icon, with an arrowhead that grows as the place comes nearer. */
export function drawPointer(
  painter: Painter,
  arrow: Arrow,
  pip: string,
  colour: Colour,
  alpha: number,
): void {
  const { x, y } = pointAlong(arrow, arrow.angle, 12);
  const frame = clamp(Math.floor(3 * (1 - arrow.range / PLACE_RANGE)), 0, 2);
  painter.sprite(pip, arrow.x, arrow.y, { alpha });
  painter.sprite("bullet-hell/arrow", x, y, { rotation: arrow.angle, frame, alpha, colour });
}
