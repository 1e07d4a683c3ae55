import { drawnAt } from "#engine/model/motion";
import type { Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { cursorOf } from "../../model/player/aim";
import { HULL_RADIUS } from "../../model/player/ship";
import { rechargeTicks } from "../../model/player/teleport";
import type { Run } from "../../model/run";

/** In pixels. */
const CURSOR_RING = 10;

/** The cursor, ringed by the teleport's charge. A second ring shows where the ship would land, if not right there. */
export function drawCursor(painter: Painter, run: Run, { camera, lag }: RenderContext): void {
  const { ship, choice } = run;
  const [{ pointer }] = run.seats;
  if (choice || run.route.fork || ship.hull === 0) {
    if (!ship.isOnSticks) painter.sprite("bullet-hell/cursor", pointer.x, pointer.y);
    return;
  }

  const onStage = ({ x, y }: Vector): Vector => ({ x: x - camera.x, y: y - camera.y });
  const cursor = ship.isOnSticks
    ? onStage(drawnAt({ ...cursorOf(run), vx: ship.vx, vy: ship.vy }, lag))
    : pointer;
  const charge = 1 - ship.teleportTimer / rechargeTicks(ship);
  painter.ring(cursor, CURSOR_RING, charge === 1 ? "cyan" : "steel", 0.9, 1, charge);
  painter.sprite("bullet-hell/cursor", cursor.x, cursor.y);

  if (!ship.landing) return;

  const mark = onStage(ship.landing);
  painter.line(cursor, mark, "cyan", 0.35);
  painter.ring(mark, HULL_RADIUS - 2, "cyan", 0.55);
}
