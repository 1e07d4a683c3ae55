// Small charts of the routes and movements, plotted from the game's own rules.

import type { Colour } from "#engine/art/palette";
import type { Thumbnail } from "#engine/editor/thumbnail";
import { STAGE_WIDTH } from "#engine/model/units";
import type { Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { BUNKER_TOP } from "../model/field";
import type { Alien } from "../model/fleet/aliens";
import { type BonusRoute, type Entrance, flightPoint } from "../model/fleet/flights";
import { createBlock } from "../model/fleet/march";
import { homeOf, type MovementName } from "../model/fleet/movements";
import type { Formation } from "../model/wave";

const SIZE = 32;
const ROUTE_STEPS = 60;
const SAMPLE: Formation = Array(3).fill(Array(5).fill("squid"));
const SAMPLE_TOP = 50;
/** The sample block and its reach, in pixels. */
const BLOCK_SPAN = 260;
/** An age at which each movement is easy to tell. */
const TELLING_AGE: Readonly<Partial<Record<MovementName, number>>> = {
  ripple: 20,
  weave: 52,
  breathe: 140,
  wheel: 80,
};

function plot(painter: Painter, { x, y }: Vector, colour: Colour, size: number): void {
  painter.rect(x - size / 2, y - size / 2, size, size, colour);
}

function chart(paint: (painter: Painter) => void): Thumbnail {
  return { width: SIZE, height: SIZE, paint };
}

/** The way of the first and the last alien of a row. */
export function routeThumbnail(route: Entrance | BonusRoute): Thumbnail {
  const { block, aliens } = createBlock([Array(9).fill("squid")], "march", SAMPLE_TOP, 0);
  const scaled = ({ x, y }: Vector): Vector => ({ x: (x * SIZE) / STAGE_WIDTH, y: (y * SIZE) / BUNKER_TOP });

  return chart((painter) => {
    for (const side of [-1, 1] as const) {
      const alien = aliens.at(side < 0 ? 0 : -1) as Alien;
      if (route === "warp") {
        painter.sprite("invaders/mote", SIZE / 2 + side * 7, SIZE / 2);
        continue;
      }
      const flight = { route, side, ticks: ROUTE_STEPS, age: 0 };
      for (let step = 0; step <= ROUTE_STEPS; step++)
        plot(
          painter,
          scaled(flightPoint(alien, flight, block, step)),
          side < 0 ? "amber" : "cyan",
          step === ROUTE_STEPS ? 4 : 1,
        );
    }
  });
}

/** A small block in mid-move. One that moves as a whole has a sign of how. */
export function movementThumbnail(movement: MovementName): Thumbnail {
  const { block, aliens } = createBlock(SAMPLE, movement, SAMPLE_TOP, 0);
  const sign = { march: "←→", orbit: "8" }[movement as string];
  const middle = { x: block.x + block.middle.x, y: block.y + block.middle.y };

  return chart((painter) => {
    for (const { slot } of aliens) {
      const { x, y } = homeOf(slot, block, TELLING_AGE[movement] ?? 0);
      const at = {
        x: SIZE / 2 + ((x - middle.x) * SIZE) / BLOCK_SPAN,
        y: (sign ? 10 : 14) + (y - middle.y) / 4,
      };
      plot(painter, at, slot.y === 0 ? "amber" : "cyan", 2);
    }
    if (sign) painter.text(sign, SIZE / 2, SIZE - 10, { align: "centre" });
  });
}
