// What the variants show besides their sprites.

import { hueOf } from "#engine/art/glow";
import type { Colour } from "#engine/art/palette";
import { drawnAt } from "#engine/model/motion";
import { seconds } from "#engine/model/units";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { CENTRE, FIELD, TOWARDS } from "../model/field";
import type { Duel, Prize, Ship } from "../model/state";
import { capsuleInPlay, PRIZE_SHEETS, WEAPON_TICKS } from "../model/variants/capsules";
import { CLOSING_AT } from "../model/variants/sudden-death";

type Moment = Pick<RenderContext, "time" | "lag">;

export const PRIZE_COLOURS: Readonly<Record<Prize, Colour>> = {
  shield: "greenLight",
  lance: "violetLight",
  burst: "white",
};

const WARNING_TICKS: number = seconds(2);
/** From the field's centre to the middle of a door, and from a ship's to its weapon's badge, in pixels. */
const DOOR_DEPTH = 158;
const BADGE_DISTANCE = 26;

/** Sudden death's doors, which slide along the ships' lanes. They flash at the rails before they move. */
export function drawDoors(painter: Painter, { inset, phase, phaseAge }: Duel, { time }: Moment): void {
  if (inset === undefined) return;

  const isWarning = phase === "fight" && phaseAge > CLOSING_AT - WARNING_TICKS;
  const { width, height } = painter.sizeOf("duel/door");
  for (const side of TOWARDS) {
    const rail = CENTRE.x + (side * FIELD.width) / 2;
    const edge = rail - side * Math.round(inset);
    painter.rect(Math.min(rail, edge), FIELD.y, inset, FIELD.height, "pinkDeep", 0.22);
    if (inset > 0) {
      painter.rect(edge, FIELD.y, 1, FIELD.height, "pink", 0.5);
      painter.lightLine({ x: edge, y: FIELD.y }, { x: edge, y: FIELD.y + FIELD.height }, "pink", 24, 0.5);
    }

    for (const towards of TOWARDS) {
      const y = CENTRE.y + towards * DOOR_DEPTH;
      // The last plate overlaps its neighbour, so that none sticks out beyond the rail.
      for (let out = width / 2; out < inset + width / 2; out += width) {
        const x = edge + side * Math.min(out, inset + 6 - width / 2);
        painter.sprite("duel/door", x, y, { scaleX: side });
      }
      painter.rect(edge - 1, y - height / 2, 2, height, isWarning ? "pink" : "pinkDark");
      if (isWarning) painter.light({ x: edge, y }, "pink", 30, pulse(time, 9, 0.4));
    }
  }
}

/** A dark plate lifts the capsule out of the grid. */
export function drawCapsulePlate(painter: Painter, duel: Duel, { time, lag }: Moment): void {
  const capsule = duel.phase === "fight" && capsuleInPlay(duel);
  if (!capsule) return;

  const at = drawnAt(capsule, lag);
  painter.light(at, hueOf(PRIZE_COLOURS[capsule.prize]), 48, pulse(time, 6, 0.15));
  painter.ring(at, 12, "black", 0.85, 5);
  painter.ring(at, 15 + Math.sin(time * 6), PRIZE_COLOURS[capsule.prize], 0.9);
}

export function drawShipGear(painter: Painter, ship: Ship, { time, lag }: Moment): void {
  const { hasShield, weapon, blast, wreck } = ship;
  const at = drawnAt(ship, lag);
  if (wreck) return;

  if (hasShield) painter.sprite("duel/shield", at.x, at.y, { frame: time * 10 });
  if (!weapon) return;

  const colour = PRIZE_COLOURS[weapon.kind];
  const badge = { x: at.x + (at.x > CENTRE.x ? -BADGE_DISTANCE : BADGE_DISTANCE), y: at.y };
  painter.sprite(PRIZE_SHEETS[weapon.kind], badge.x, badge.y, { scaleX: 0.5, scaleY: 0.5 });
  painter.ring(badge, 8, colour, 1, 2, weapon.timer / WEAPON_TICKS);
  if (blast.count === 0) return;

  const { x, y, dx, dy } = blast.lastMove(0);
  const head = { x: x + dx * (1 - lag), y: y + dy * (1 - lag) };
  painter.light(head, hueOf(colour), 48);
  if (weapon.kind === "burst") painter.ring(head, 7 + 2 * Math.sin(time * 30), colour, 0.9);
  else painter.line(head, { x: head.x - dx * 7, y: head.y - dy * 7 }, colour, 0.7, 4);
}
