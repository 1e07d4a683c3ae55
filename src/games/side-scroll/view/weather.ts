import { hash } from "#engine/art/noise";
import type { Colour } from "#engine/art/palette";
import { type Vector, wrap } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import type { Theme } from "../model/tiles";

interface Weather {
  readonly count: number;
  readonly colour: Colour;
  /** Of the nearest flakes, in pixels a second and in pixels. */
  readonly wind: Vector;
  readonly size: Vector;
}

/** Dust that hangs, sand that blows, snow that falls, and sparks that rise. */
const WEATHERS: Readonly<Record<Theme, Weather>> = {
  lunar: { count: 14, colour: "night4", wind: { x: -3, y: -4 }, size: { x: 1, y: 1 } },
  mars: { count: 30, colour: "ember6", wind: { x: -170, y: 14 }, size: { x: 9, y: 1 } },
  europa: { count: 48, colour: "steelLight", wind: { x: -22, y: 34 }, size: { x: 2, y: 2 } },
  rift: { count: 30, colour: "dusk6", wind: { x: 6, y: -30 }, size: { x: 2, y: 3 } },
};
/** How far a flake weaves, in pixels. */
const WEAVE = 6;

/** In screen space, behind the ground, where no flake can be taken for a shot. */
export function drawWeather(painter: Painter, theme: Theme, { camera, time }: RenderContext): void {
  const { count, colour, wind, size } = WEATHERS[theme];

  for (let flake = 0; flake < count; flake++) {
    const nearness = 0.4 + (0.55 * flake) / count;
    const x =
      hash(flake, 0) * painter.width + (wind.x * time - camera.x) * nearness + WEAVE * Math.sin(time + flake);
    const y = hash(flake, 1) * painter.height + (wind.y * time - camera.y) * nearness;
    painter.rect(
      wrap(x, painter.width),
      wrap(y, painter.height),
      Math.ceil(size.x * nearness),
      Math.ceil(size.y * nearness),
      colour,
      nearness * 0.8,
    );
  }
}
