import { hash } from "#engine/art/noise";
import type { Colour } from "#engine/art/palette";
import type { GameEvent } from "#engine/model/world";
import { easeOut } from "#engine/physics/easing";
import { pointAlong, QUARTER_TURN } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import type { EventEffect } from "#engine/render/cue";
import type { Effects } from "#engine/render/effects";
import type { Painter } from "#engine/render/painter";

/** In pixels: the length of a bolt's straight pieces, and how far its joints stray. */
const BOLT = { piece: 14, stray: 16 } as const;

/** A jagged line, whose shape follows from `seed`. */
export function drawBolt(
  painter: Painter,
  from: Vector,
  angle: number,
  reach: number,
  seed: number,
  alpha = 1,
): void {
  const pieces = Math.ceil(reach / BOLT.piece);
  let last = from;

  for (let piece = 1; piece <= pieces; piece++) {
    const stray = piece < pieces ? (hash(piece, Math.floor(seed)) - 0.5) * BOLT.stray : 0;
    const joint = pointAlong(pointAlong(from, angle, (reach * piece) / pieces), angle + QUARTER_TURN, stray);
    painter.line(last, joint, "cyan", 0.6 * alpha, 3);
    painter.line(last, joint, "white", alpha);
    painter.light(joint, "cyan", 16, alpha / 2);
    last = joint;
  }
}

export function drawBeam(
  painter: Painter,
  from: Vector,
  to: Vector,
  rim: Colour,
  width: number,
  alpha = 1,
): void {
  painter.line(from, to, "cyan", 0.45 * alpha, width + 4);
  painter.line(from, to, rim, 0.9 * alpha, width);
  painter.line(from, to, "white", alpha, Math.max(1, width - 3));
  painter.lightLine(from, to, "cyan", 24, 0.8 * alpha);
}

/** A ring that spreads with no glare, for what comes too often to light the screen. It is as wide as the `amount`. */
export function ripple(colour: Colour, radius?: number): EventEffect {
  return (effects: Effects, event: GameEvent): void =>
    effects.custom(0.25, (painter, progress) =>
      painter.ring(event, (radius ?? event.amount ?? 0) * easeOut(progress), colour, 1 - progress, 2),
    );
}

/** These three run along the event's angle, for its `amount`. */
export function lightning(effects: Effects, event: GameEvent): void {
  const { angle = 0, amount = 0 } = event;
  effects.custom(0.22, (painter, progress) =>
    drawBolt(painter, event, angle, amount, event.x + progress * 3, 1.3 - progress),
  );
}

export function railTrace(effects: Effects, event: GameEvent): void {
  const { angle = 0, amount = 0 } = event;
  effects.custom(0.35, (painter, progress) => {
    const left = 1 - progress;
    drawBeam(painter, event, pointAlong(event, angle, amount), "cyanLight", 5 * left, left);
    for (let reach = 30; reach < amount; reach += 36)
      painter.ring(pointAlong(event, angle, reach), 3 + 7 * progress, "cyanLight", 0.7 * left);
  });
}

export function slashMark(effects: Effects, event: GameEvent): void {
  const { angle = 0, amount = 0 } = event;
  effects.custom(0.35, (painter, progress) => {
    const left = 1 - progress;
    drawBeam(painter, event, pointAlong(event, angle, amount * left), "cyanLight", 3 * left, left);
    for (const side of [-1, 1]) {
      const edge = pointAlong(event, angle + QUARTER_TURN, side * (6 + 10 * progress));
      painter.line(pointAlong(edge, angle, 14), pointAlong(edge, angle, amount * 0.8), "cyanLight", left);
    }
  });
}

/** The new evolution's icon rises from the ship in a burst of rays. */
export function evolutionRays(effects: Effects, event: GameEvent): void {
  effects.custom(1.1, (painter, progress) => {
    const alpha = Math.min(1, 3 * (1 - progress));
    for (let ray = 0; ray < 12; ray++) {
      const angle = (ray * QUARTER_TURN) / 3 + progress;
      const near = pointAlong(event, angle, 24 + 90 * progress);
      painter.line(near, pointAlong(near, angle, 40 * (1 - progress)), "amberLight", alpha, 1 + (ray % 2));
    }
    if (event.sheet) painter.sprite(event.sheet, event.x, event.y - 44 - 20 * progress, { alpha });
  });
}
