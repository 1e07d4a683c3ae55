// What has a place but no sprite: winds, fields of gravity and a ride's rail.

import { hash } from "#engine/art/noise";
import type { Colour } from "#engine/art/palette";
import { TICKS_PER_SECOND } from "#engine/model/units";
import { distance, lerp, type Vector } from "#engine/physics/vector";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { Thing } from "../model/level";
import type { Run } from "../model/run";
import type { Actor } from "../model/things/actor";
import { GUST_WARNING, UPDRAFT } from "../model/things/forces";
import { legsOf } from "../model/things/ride";

/** One streak drifts in each square of this side, in pixels. */
const SQUARE = 28;
const RAIL = { drop: 8, gap: 8 } as const;
/** A field's rim fades inwards over so many pixels. */
const RIM = 7;

/** Under the ground, so that a zone shows only in the open. */
export function drawZone(painter: Painter, actor: Actor, { level }: Run, time: number): void {
  const { thing, timer, isActive } = actor;
  const { name, power, period } = thing;

  if (name === "ride") drawRail(painter, thing);
  else if (name === "updraft") {
    drawHaze(painter, thing, "cyan", 0.08);
    drawStreaks(painter, thing, { x: 0, y: -UPDRAFT.speed }, time, "cyanLight", 0.7);
  } else if (name === "wind") {
    const isRising = timer > period / 2 - GUST_WARNING;
    drawStreaks(
      painter,
      thing,
      { x: isActive ? 2 * power : isRising ? power : power / 8, y: 0 },
      time,
      "white",
      isActive ? 0.55 : 0.3,
    );
  } else if (name === "field") drawField(painter, thing, power < level.gravity, time);
}

/** A shimmering rim, held at each corner by an emitter. */
function drawField(painter: Painter, field: Thing, isLight: boolean, time: number): void {
  const { x, y, width, height } = field;
  const [left, top] = [x - width / 2, y - height];
  const [hue, bright] = isLight ? (["violet", "violetLight"] as const) : (["amber", "amberLight"] as const);

  drawHaze(painter, field, hue, 0.1);
  for (let inset = 0; inset < RIM; inset++) {
    const alpha = 0.4 * (1 - inset / RIM) ** 2 * pulse(time + inset / 4, 3);
    painter.border(left + inset, top + inset, width - 2 * inset, height - 2 * inset, hue, alpha);
  }
  drawStreaks(painter, field, { x: 0, y: isLight ? -0.3 : 2.4 }, time, bright, 0.7);
  for (const cornerX of [left, left + width]) {
    for (const cornerY of [top, y]) {
      painter.rect(cornerX - 4, cornerY - 4, 8, 8, "black");
      painter.rect(cornerX - 3, cornerY - 3, 6, 6, "steelDark");
      painter.rect(cornerX - 2, cornerY - 2, 4, 4, bright);
    }
  }
}

function drawHaze(painter: Painter, { x, y, width, height }: Thing, colour: Colour, alpha: number): void {
  painter.rect(x - width / 2, y - height, width, height, colour, alpha);
}

/** `speed` is in pixels a tick. The faster, the longer the streaks. */
function drawStreaks(
  painter: Painter,
  zone: Thing,
  speed: Vector,
  time: number,
  colour: Colour,
  alpha: number,
): void {
  const { origin } = painter;
  const [left, top] = [Math.max(origin.x, zone.x - zone.width / 2), Math.max(origin.y, zone.y - zone.height)];
  const [right, bottom] = [
    Math.min(origin.x + painter.width, zone.x + zone.width / 2),
    Math.min(origin.y + painter.height, zone.y),
  ];
  const shift = { x: speed.x * time * TICKS_PER_SECOND, y: speed.y * time * TICKS_PER_SECOND };
  const size = { x: 1 + Math.ceil(7 * Math.abs(speed.x)), y: 1 + Math.ceil(4 * Math.abs(speed.y)) };
  if (right <= left || bottom <= top) return;

  for (let row = Math.floor((top - shift.y) / SQUARE); row * SQUARE + shift.y < bottom; row++) {
    for (let column = Math.floor((left - shift.x) / SQUARE); column * SQUARE + shift.x < right; column++) {
      const x = (column + hash(column, row, 1)) * SQUARE + shift.x;
      const y = (row + hash(column, row, 2)) * SQUARE + shift.y;
      if (x >= left && y >= top)
        painter.rect(
          x,
          y,
          Math.min(size.x, right - x),
          Math.min(size.y, bottom - y),
          colour,
          alpha * (0.4 + 0.6 * hash(column, row, 3)),
        );
    }
  }
}

function drawRail(painter: Painter, ride: Thing): void {
  for (const [from, to] of legsOf(ride)) {
    const length = distance(from, to);
    for (let along = 0; along < length; along += RAIL.gap)
      painter.rect(
        lerp(from.x, to.x, along / length) - 1,
        lerp(from.y, to.y, along / length) + RAIL.drop - 1,
        2,
        2,
        "steelLight",
        0.55,
      );
  }
  for (const { x, y } of ride.path) painter.ring({ x, y: y + RAIL.drop }, 4, "steelLight", 0.8, 2);
}
