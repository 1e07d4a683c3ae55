// The words in the field: points, and the names of capsules and cannons. None lies on a cannon or on another.

import { STAGE_WIDTH, seconds } from "#engine/model/units";
import { clamp, distance, type Vector } from "#engine/physics/vector";
import { cellsOf, GLYPH_ADVANCE } from "#engine/render/font";
import type { Painter, TextStyle } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import type { Cannon } from "../model/defence/cannon";
import { CAPSULE_SPEED, type Capsule } from "../model/defence/power-ups";
import { canBeRescued } from "../model/defence/rescue";
import { BUNKER_TOP, CANNON_ROW } from "../model/field";
import type { Takings } from "../model/scoring/points";
import type { Invaders } from "../model/state";
import { HUES } from "./cannons";
import { multiplierColour } from "./chain-panel";
import { POWER_UP_NAMES } from "./power-up-names";

const TAKINGS_TICKS: number = seconds(0.8);
/** Two cannons carry their names for this long. */
const NAME_TICKS: number = seconds(4);
/** A capsule's name fades over this many pixels as it nears the bunkers, or the room that points take. */
const NAME_FADE = 20;
const ROOM_FOR_POINTS = 56;

export function drawLabels(painter: Painter, game: Invaders, { lag, names }: RenderContext): void {
  const { tick, cannons } = game;
  const taken: Vector[] = [];

  for (const cannon of cannons) {
    const { takings } = cannon;
    if (takings && tick - takings.tick < TAKINGS_TICKS)
      taken.push(drawTakings(painter, cannon, takings, (tick - takings.tick) / TAKINGS_TICKS));
    if (cannons.length > 1) drawTag(painter, game, cannon, tick < NAME_TICKS ? names[cannon.seat] : "");
  }
  for (const capsule of game.capsules) drawCapsuleName(painter, capsule, taken, lag);
}

function drawTag(painter: Painter, game: Invaders, { x, seat, fall }: Cannon, name: string): void {
  if (!fall) drawPlate(painter, name, { x, y: CANNON_ROW - 28 }, { colour: HUES[seat] });
  else if (fall.progress === 0 && canBeRescued(game, fall))
    drawPlate(painter, "Drive here!", { x, y: CANNON_ROW - 38 }, { colour: "greenLight" });
}

/** Below the explosion. Returns where. */
function drawTakings(painter: Painter, { chain }: Cannon, takings: Takings, progress: number): Vector {
  const { points, lines } = takings;
  const words = lines.length > 1 ? `${lines.length} lines!` : lines.map((line) => `${line}!`).join();
  const at = { x: takings.x, y: Math.min(takings.y + 16, BUNKER_TOP) - 4 * progress };

  drawPlate(painter, `+${points} ${words}`.trim(), at, {
    colour: chain.multiplier > 1 ? multiplierColour(chain.multiplier) : "amberLight",
    scale: points >= 1000 ? 2 : 1,
    alpha: Math.min(1, 4 * (1 - progress)),
  });
  return at;
}

/** Words on a dark plate, which keeps them readable on a bunker or in a fireball's light. */
function drawPlate(painter: Painter, text: string, at: Vector, style: TextStyle): void {
  const { scale = 1, alpha = 1 } = style;
  const reach = (cellsOf(text) * GLYPH_ADVANCE * scale) / 2 + 2;
  const x = clamp(at.x, reach, STAGE_WIDTH - reach);

  if (text) painter.rect(x - reach, at.y - 2, 2 * reach, 7 * scale + 4, "black", 0.7 * alpha);
  painter.text(text, x, at.y, { ...style, align: "centre" });
}

function drawCapsuleName(painter: Painter, capsule: Capsule, taken: readonly Vector[], lag: number): void {
  const at = { x: capsule.x, y: capsule.y - CAPSULE_SPEED * lag - 18 };
  const room = Math.min(BUNKER_TOP - capsule.y, ...taken.map((spot) => distance(spot, at) - ROOM_FOR_POINTS));
  const alpha = Math.min(0.8, room / NAME_FADE);
  painter.text(POWER_UP_NAMES[capsule.kind], at.x, at.y, { align: "centre", colour: "amberLight", alpha });
}
