import { drawnAt } from "#engine/model/motion";
import { QUARTER_TURN } from "#engine/physics/trig";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { ENEMY_BLAST, SHIP_BLASTS } from "../model/blast-kinds";
import { CENTRE, rivalOf, TOWARDS } from "../model/field";
import type { Duel, Ship } from "../model/state";
import { SIDES } from "./sides";
import { drawShipGear } from "./variant-overlays";

/** From a ship's middle, in pixels. */
const JET = 14;
const NOSE = 12;

/** What a ship's sprite leaves out: its jet, a light on a loaded gun, and the path of the blast that wrecked it. */
export function drawShipOverlays(painter: Painter, { ships, phase }: Duel, context: RenderContext): void {
  const { time, lag } = context;
  for (const ship of ships) {
    const { seat, y, vx, wreck, blast } = ship;
    const { x } = drawnAt(ship, lag);
    const way = Math.sign(vx);

    drawShipGear(painter, ship, context);
    if (wreck) drawFatalBlast(painter, ship, wreck);
    else painter.light({ x, y }, SIDES[seat].colour, 32, way === 0 ? 0.25 : 0.4);
    if (way !== 0)
      painter.sprite("duel/jet", x - way * JET, y + TOWARDS[seat] * 3, { frame: time * 20, scaleX: way });
    if (phase === "fight" && blast.count === 0)
      painter.sprite(SIDES[seat].glint, x, y - TOWARDS[seat] * NOSE, { frame: 3 });
  }
}

function drawFatalBlast(painter: Painter, { seat, y }: Ship, { by, lane }: NonNullable<Ship["wreck"]>): void {
  const rival = rivalOf(seat);
  const from = by === "rival" ? 2 * CENTRE.y - y : CENTRE.y;
  const { sheet } = by === "rival" ? SHIP_BLASTS[rival] : ENEMY_BLAST;

  painter.rect(
    lane - 1,
    Math.min(from, y),
    2,
    Math.abs(y - from),
    by === "rival" ? SIDES[rival].colour : "pink",
    0.55,
  );
  painter.lightLine({ x: lane, y: from }, { x: lane, y }, by === "rival" ? SIDES[rival].colour : "pink", 24);
  painter.sprite(sheet, lane, y - TOWARDS[seat] * NOSE, { rotation: TOWARDS[seat] * QUARTER_TURN });
}
