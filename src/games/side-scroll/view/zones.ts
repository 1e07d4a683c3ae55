// What has a place but no sprite: winds, fields of gravity, a ride's rail and a sentry's stare.

import { hash } from "#engine/art/noise";
import type { Colour } from "#engine/art/palette";
import { TICKS_PER_SECOND } from "#engine/model/units";
import { distance, lerp, type Vector, wrap } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { middleOf } from "../model/astronaut/astronaut";
import type { Thing } from "../model/level";
import type { Run } from "../model/run";
import type { Actor } from "../model/things/actor";
import { GUST_WARNING, UPDRAFT } from "../model/things/forces";
import { eyeOf, SENTRY } from "../model/things/natives";
import { legsOf } from "../model/things/ride";

/** One streak drifts in each square of this side, in pixels. */
const SQUARE = 22;
const RAIL = { drop: 8, gap: 8 } as const;
const ZAP_ALPHA = 0.8;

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
      isActive ? 0.8 : 0.4,
    );
  } else if (name === "field") {
    const isLight = power < level.gravity;
    drawHaze(painter, thing, isLight ? "violet" : "amberDark", 0.16);
    painter.border(
      thing.x - thing.width / 2,
      thing.y - thing.height,
      thing.width,
      thing.height,
      isLight ? "violetLight" : "amber",
      0.5,
    );
    drawStreaks(
      painter,
      thing,
      { x: 0, y: isLight ? -0.3 : 2.4 },
      time,
      isLight ? "violetLight" : "amber",
      0.7,
    );
  }
}

/** A ring closes as it stirs, and is whole and bright for as long as it stares. */
export function drawStare(painter: Painter, sentry: Actor, { astronaut }: Run): void {
  const { thing, timer, mode } = sentry;
  if (thing.name !== "sentry" || timer < SENTRY.stirs) return;
  const eye = eyeOf(sentry);

  if (timer < SENTRY.stares) {
    painter.ring(
      eye,
      SENTRY.range,
      "amber",
      0.6,
      1,
      (timer - SENTRY.stirs + 1) / (SENTRY.stares - SENTRY.stirs),
    );
    return;
  }
  painter.ring(eye, SENTRY.range, "pink", 0.8, 2);
  for (const offset of [0, 0.5])
    painter.ring(eye, SENTRY.range * wrap(timer / TICKS_PER_SECOND + offset, 1), "pink", 0.25, 3);
  if (mode !== "spent" || astronaut.stunTimer === 0) return;
  painter.line(eye, middleOf(astronaut), "pink", ZAP_ALPHA, 5);
  painter.line(eye, middleOf(astronaut), "white", 1, 2);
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
