// What is drawn round the cannons.

import { SHADES } from "#engine/art/palette";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { type Cannon, isWorking, MUZZLE_Y } from "../model/defence/cannon";
import { canFuse } from "../model/defence/fusion";
import { FALL_TICKS } from "../model/defence/lives";
import { WEAPON_TICKS } from "../model/defence/power-ups";
import { type Fall, RESCUE_REACH, rescueFraction } from "../model/defence/rescue";
import { isLoaded } from "../model/defence/weapons";
import { CANNON_ROW, FLOOR, MIDDLE } from "../model/field";
import type { Invaders } from "../model/state";

/** By seat. */
export const HUES = ["cyan", "amber"] as const;
/** In pixels. */
const GAUGE_WIDTH = 40;
const ARC_LINKS = 6;

export function drawUnderCannons(painter: Painter, game: Invaders, { lag, time }: RenderContext): void {
  for (const cannon of game.cannons) {
    if (isWorking(cannon)) drawUnderglow(painter, cannon, lag);
    if (cannon.fall) drawBeacon(painter, cannon, cannon.fall, game, time);
  }
}

export function drawOverCannons(painter: Painter, game: Invaders, context: RenderContext): void {
  const { time, lag } = context;
  for (const cannon of game.cannons) {
    // With one shot in flight at a time, the muzzle tells when the next is ready.
    if (isLoaded(game, cannon))
      painter.sprite("invaders/ready-light", cannon.x - cannon.vx * lag, MUZZLE_Y - 1, { frame: time * 8 });
  }
  if (canFuse(game)) drawArc(painter, game, time);
}

/** A glow on the rail that makes the cannon easy to find, and a gauge of its weapon's time. */
function drawUnderglow(painter: Painter, { x, vx, weapon, seat }: Cannon, lag: number): void {
  const middle = x - vx * lag;
  for (let reach = 14; reach <= 28; reach += 7)
    painter.rect(middle - reach, FLOOR, 2 * reach, 3, HUES[seat], 0.45);
  painter.light({ x: middle, y: FLOOR }, HUES[seat], 32, 0.5);
  if (weapon) drawTimer(painter, middle, weapon.ticks / WEAPON_TICKS, "amber");
}

function drawTimer(painter: Painter, x: number, fraction: number, hue: keyof typeof SHADES): void {
  painter.bar(x - GAUGE_WIDTH / 2, FLOOR + 5, GAUGE_WIDTH, 4, fraction, SHADES[hue]);
}

/** Where to stand, how far the rescue has come, and how long there is before a life is spent. */
function drawBeacon(painter: Painter, { x }: Cannon, fall: Fall, game: Invaders, time: number): void {
  const at = { x, y: CANNON_ROW - 2 };
  painter.light(at, "green", 32, pulse(time, 8));
  painter.ring(at, RESCUE_REACH, "greenDark", pulse(time, 8), 2);
  if (fall.progress > 0) painter.ring(at, RESCUE_REACH, "greenLight", 1, 3, rescueFraction(game, fall));
  drawTimer(painter, x, fall.ticksLeft / FALL_TICKS, "hostile");
}

/** Sparks between the muzzles, while shots fired together would fuse. */
function drawArc(painter: Painter, { cannons }: Invaders, time: number): void {
  const [from = MIDDLE, to = MIDDLE] = cannons.map(({ x }) => x);
  const link = (index: number): { x: number; y: number } => ({
    x: from + ((to - from) * index) / ARC_LINKS,
    y: MUZZLE_Y - 2 - Math.sin((index / ARC_LINKS) * Math.PI) * (7 + 3 * Math.sin(time * 30 + index * 2)),
  });

  for (let index = 0; index < ARC_LINKS; index++)
    painter.line(link(index), link(index + 1), index < ARC_LINKS / 2 ? "cyanLight" : "amberLight");
  painter.light(link(ARC_LINKS / 2), "white", 16);
}
