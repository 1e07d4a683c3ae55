import { hash } from "#engine/art/noise";
import type { Colour } from "#engine/art/palette";
import { type Vector, wrap } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import type { WeatherName } from "../model/ambience";

interface Weather {
  readonly count: number;
  readonly colour: Colour;
  /** Of the nearest flakes, in pixels a second and in pixels. */
  readonly wind: Vector;
  readonly size: Vector;
}

// biome-ignore format: one weather to a line
const WEATHERS: Readonly<Record<WeatherName, Weather>> = {
  clear: { count: 0, colour: "black", wind: { x: 0, y: 0 }, size: { x: 0, y: 0 } },
  dust: { count: 14, colour: "night4", wind: { x: -3, y: -4 }, size: { x: 1, y: 1 } },
  sand: { count: 30, colour: "ember6", wind: { x: -170, y: 14 }, size: { x: 9, y: 1 } },
  snow: { count: 48, colour: "steelLight", wind: { x: -22, y: 34 }, size: { x: 2, y: 2 } },
  sleet: { count: 150, colour: "white", wind: { x: -330, y: 110 }, size: { x: 5, y: 1 } },
  rain: { count: 110, colour: "ocean6", wind: { x: -20, y: 420 }, size: { x: 1, y: 11 } },
  sparks: { count: 30, colour: "dusk6", wind: { x: 6, y: -30 }, size: { x: 2, y: 3 } },
  embers: { count: 60, colour: "amberDark", wind: { x: 14, y: -70 }, size: { x: 2, y: 2 } },
  ash: { count: 80, colour: "steel", wind: { x: -12, y: 20 }, size: { x: 3, y: 2 } },
  spores: { count: 50, colour: "greenDark", wind: { x: 8, y: -9 }, size: { x: 2, y: 2 } },
  bubbles: { count: 40, colour: "cyanDark", wind: { x: 0, y: -44 }, size: { x: 3, y: 3 } },
  stardust: { count: 60, colour: "amberLight", wind: { x: -40, y: 26 }, size: { x: 1, y: 1 } },
};
/** How far a flake weaves, in pixels. */
const WEAVE = 6;

/** In screen space, behind the ground, where no flake can be taken for a shot. */
export function drawWeather(
  painter: Painter,
  weather: WeatherName,
  { camera, time }: Pick<RenderContext, "camera" | "time">,
): void {
  const { count, colour, wind, size } = WEATHERS[weather];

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
