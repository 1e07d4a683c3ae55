import { drawnAt } from "#engine/model/motion";
import { pointAlong, QUARTER_TURN } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { shieldCharge } from "../model/player/damage";
import { grazeRadius } from "../model/player/graze";
import type { Ship } from "../model/player/ship";
import type { Run } from "../model/run";

/** In pixels. */
const SHIELD_RADIUS = 19;
const MARKER_DISTANCE = 27;

/** Under the ship: a glow to find it by, and its shield or the arc of the shield's return. */
export function drawShield(painter: Painter, run: Run, { lag, time }: RenderContext): void {
  const { ship, fight } = run;
  if (ship.hull === 0) return;
  const at = drawnAt(ship, lag);

  painter.sprite("bullet-hell/halo", at.x, at.y, { alpha: fight ? 0.6 : 0.35 });
  if (ship.hasShield) painter.sprite("bullet-hell/shield", at.x, at.y, { frame: time * 8, alpha: 0.85 });
  else painter.ring(at, SHIELD_RADIUS, "cyanDark", 0.6, 1, shieldCharge(run));
}

/** Over the bullets: the hitbox, the markers round the ship, and the graze radius while focused. */
export function drawHitbox(
  painter: Painter,
  { ship, fight, onslaught }: Run,
  { lag, time }: RenderContext,
): void {
  if (ship.hull === 0) return;
  const at = drawnAt(ship, lag);

  if (fight || onslaught) drawShipMarker(painter, at, ship);
  if (ship.isFocused) painter.ring(at, grazeRadius(ship), "white", 0.7);
  painter.sprite("bullet-hell/core", at.x, at.y, { frame: time * 4 });
}

/** The markers dim while the teleport recharges, since a player in a boss fight cannot watch the cursor. */
function drawShipMarker(painter: Painter, at: Vector, ship: Ship): void {
  if (ship.hasShield) painter.ring(at, SHIELD_RADIUS, "cyan", 0.9, 2);

  for (let corner = 0.5; corner < 4; corner++) {
    const rotation = corner * QUARTER_TURN;
    const { x, y } = pointAlong(at, rotation, -MARKER_DISTANCE);
    painter.sprite("bullet-hell/finder", x, y, { rotation, alpha: ship.teleportTimer === 0 ? 1 : 0.55 });
  }
}
