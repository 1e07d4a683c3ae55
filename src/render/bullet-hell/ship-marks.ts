import { cursorOf } from "../../model/modes/bullet-hell/aim";
import { SHIELD_RETURN } from "../../model/modes/bullet-hell/damage";
import { grazeRadius } from "../../model/modes/bullet-hell/graze";
import type { Run } from "../../model/modes/bullet-hell/run";
import { HULL_RADIUS, type Ship } from "../../model/modes/bullet-hell/ship";
import { landingSpot, rechargeTicks } from "../../model/modes/bullet-hell/teleport";
import { distance, type Vector } from "../../physics/vector";
import type { Painter } from "../painter";
import type { Moment } from "../view";

/** In pixels. */
const SHIELD_RADIUS = 17;
const CURSOR_RING = 10;

function between({ x, y, vx, vy }: Ship, lag: number): Vector {
  return { x: x - vx * lag, y: y - vy * lag };
}

/** Under the ship: a glow to find it by, and its shield or the arc of the shield's return. */
export function drawShield(painter: Painter, { ship, fight }: Run, { lag, time }: Moment): void {
  if (ship.hull === 0) return;
  const at = between(ship, lag);

  painter.sprite("bullet-hell/halo", at.x, at.y, { alpha: fight ? 0.5 : 0.25 });
  if (ship.hasShield) painter.sprite("bullet-hell/shield", at.x, at.y, { frame: time * 8, alpha: 0.85 });
  else if (!fight) painter.ring(at, SHIELD_RADIUS, "b", 0.6, 1, 1 - ship.shieldTimer / SHIELD_RETURN);
}

/** Over the bullets: the core, and in focus the reach of a graze. */
export function drawCore(painter: Painter, { ship }: Run, { lag, time }: Moment): void {
  if (ship.hull === 0) return;
  const at = between(ship, lag);

  if (ship.isFocused) painter.ring(at, grazeRadius(ship), "7", 0.7);
  painter.sprite("bullet-hell/core", at.x, at.y, { frame: time * 4 });
}

/** The cursor, ringed by the teleport's charge. A second ring shows where the ship would land, if not right there. */
export function drawCursor(painter: Painter, run: Run, { camera, lag }: Moment): void {
  const { ship, choice } = run;
  const [{ pointer, pointerAims }] = run.seats;
  if (choice || ship.hull === 0) {
    if (pointerAims) painter.sprite("bullet-hell/cursor", pointer.x, pointer.y);
    return;
  }

  const wanted = cursorOf(run);
  const onStage = ({ x, y }: Vector): Vector => ({ x: x - camera.x, y: y - camera.y });
  const cursor = pointerAims ? pointer : onStage(between({ ...ship, ...wanted }, lag));
  const charge = 1 - ship.teleportTimer / rechargeTicks(ship);
  painter.ring(cursor, CURSOR_RING, charge === 1 ? "c" : "5", 0.9, 1, charge);
  painter.sprite("bullet-hell/cursor", cursor.x, cursor.y);

  const landing = landingSpot(run, wanted);
  if (charge < 1 || distance(landing, wanted) < 1) return;
  const mark = onStage(landing);
  painter.line(cursor, mark, "c", 0.35);
  painter.ring(mark, HULL_RADIUS - 2, "c", 0.55);
}
