// All that lies behind a level: its world's backdrop or its inside, in the level's own light and weather.

import type { Colour } from "#engine/art/palette";
import { STAGE_HEIGHT } from "#engine/model/units";
import { type Vector, wrap } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { drawBackdrop } from "#engine/render/scenery/backdrops";
import type { LightName, WeatherName } from "../model/ambience";
import type { Level } from "../model/level";
import type { Theme } from "../model/tiles";
import { drawWeather } from "./weather";

type Wash = readonly [colour: Colour, alpha: number];

interface Light {
  /** Over the far backdrop: one is strongest at the top of the stage, and the other at the horizon. */
  readonly zenith: Wash;
  readonly horizon: Wash;
  /** Over the ground too, but under all that moves. */
  readonly tint: Wash;
  readonly weather: WeatherName;
}

// biome-ignore format: one light to a line
const LIGHTS: Readonly<Record<LightName, Light>> = {
  dawn: { zenith: ["seaDark", 0.6], horizon: ["rustLight", 0.55], tint: ["pinkLight", 0.08], weather: "dust" },
  noon: { zenith: ["sea", 0.65], horizon: ["steelLight", 0.4], tint: ["amberLight", 0.07], weather: "clear" },
  sunset: { zenith: ["violetDeep", 0.65], horizon: ["amberDark", 0.6], tint: ["rust", 0.16], weather: "dust" },
  twilight: { zenith: ["space", 0.5], horizon: ["violetDark", 0.6], tint: ["violetDeep", 0.2], weather: "stardust" },
  midnight: { zenith: ["black", 0.45], horizon: ["ocean2", 0.8], tint: ["seaDark", 0.24], weather: "clear" },
  eclipse: { zenith: ["black", 0.8], horizon: ["pinkDeep", 0.7], tint: ["rustDeep", 0.25], weather: "ash" },
  earthshine: { zenith: ["seaDark", 0.35], horizon: ["sea", 0.55], tint: ["cyanDark", 0.13], weather: "stardust" },
  aurora: { zenith: ["greenDark", 0.45], horizon: ["violetDeep", 0.65], tint: ["greenDark", 0.1], weather: "snow" },
  blizzard: { zenith: ["steel", 0.75], horizon: ["steelLight", 0.5], tint: ["steelLight", 0.08], weather: "sleet" },
  glacier: { zenith: ["cyanDeep", 0.6], horizon: ["cyan", 0.4], tint: ["cyan", 0.08], weather: "snow" },
  abyss: { zenith: ["cyanDeep", 0.75], horizon: ["black", 0.7], tint: ["cyanDeep", 0.22], weather: "bubbles" },
  fog: { zenith: ["night3", 0.6], horizon: ["steel", 0.8], tint: ["steel", 0.12], weather: "ash" },
  sandstorm: { zenith: ["amberDeep", 0.8], horizon: ["ember7", 0.6], tint: ["amberDark", 0.12], weather: "sand" },
  furnace: { zenith: ["rustDeep", 0.75], horizon: ["red", 0.45], tint: ["amberDark", 0.13], weather: "embers" },
  alarm: { zenith: ["red", 0.36], horizon: ["pinkDeep", 0.45], tint: ["red", 0.1], weather: "clear" },
  toxic: { zenith: ["greenDeep", 0.7], horizon: ["greenDark", 0.55], tint: ["greenDark", 0.14], weather: "spores" },
  gold: { zenith: ["amberDeep", 0.45], horizon: ["amber", 0.45], tint: ["amber", 0.1], weather: "stardust" },
  rose: { zenith: ["dusk5", 0.6], horizon: ["pinkLight", 0.4], tint: ["pink", 0.08], weather: "sparks" },
  storm: { zenith: ["spaceDark", 0.85], horizon: ["ocean5", 0.6], tint: ["ocean3", 0.2], weather: "rain" },
  void: { zenith: ["black", 0.55], horizon: ["black", 0.88], tint: ["violetDark", 0.07], weather: "sparks" },
};

/** A world's own weather, and its caves' colours from the farthest to the nearest. */
const WORLDS: Readonly<Record<Theme, { weather: WeatherName; cave: readonly [Colour, Colour, Colour] }>> = {
  lunar: { weather: "dust", cave: ["night2", "space", "spaceDark"] },
  mars: { weather: "sand", cave: ["ember3", "ember2", "ember1"] },
  europa: { weather: "snow", cave: ["ocean3", "ocean2", "ocean1"] },
  rift: { weather: "sparks", cave: ["dusk3", "dusk2", "dusk1"] },
};

// In pixels.
const BAND = 6;
/** The horizon's colour is whole from this far above the bottom of the view. */
const HORIZON = 110;
const GIRDER_GAP = 300;
/** Indoors a light is this much weaker. */
const INDOORS = 0.55;

/** In screen space. `camera.y` is 0 at the bottom of the map and negative above. */
export function drawSky(painter: Painter, level: Level, camera: Vector, time: number): void {
  const { theme, inside } = level;
  const light = level.light && LIGHTS[level.light];

  const drawAir = (): void => void (light && drawWash(painter, light, inside ? INDOORS : 1));

  if (inside === "cave") drawCavern(painter, theme, camera);
  else drawBackdrop(painter, theme, camera, time, inside ? undefined : drawAir);
  if (inside === "base") drawHall(painter, camera);
  if (inside) drawAir();
  drawWeather(painter, level.weather ?? light?.weather ?? (inside ? "dust" : WORLDS[theme].weather), {
    camera,
    time,
  });
}

export function drawTint(painter: Painter, { light }: Level): void {
  if (light) painter.fill(...LIGHTS[light].tint);
}

function drawWash(painter: Painter, { zenith, horizon }: Light, strength: number): void {
  const { origin, width, height } = painter;
  for (let top = 0; top < height; top += BAND) {
    const low = Math.min(1, Math.max(0, 1 - (height - HORIZON - top) / (STAGE_HEIGHT - HORIZON)));
    painter.rect(origin.x, origin.y + top, width, BAND, zenith[0], strength * zenith[1] * (1 - low * low));
    painter.rect(origin.x, origin.y + top, width, BAND, horizon[0], strength * horizon[1] * low * low);
  }
}

function drawCavern(painter: Painter, theme: Theme, { x, y }: Vector): void {
  const [far, middle, near] = WORLDS[theme].cave;
  painter.fill(far);
  painter.wallpaper("side-scroll/cavern", x * 0.2, y * 0.2, { colour: middle });
  painter.wallpaper("side-scroll/cavern", x * 0.45 + 100, y * 0.45 + 90, { colour: near, alpha: 0.85 });
}

function drawHall(painter: Painter, { x, y }: Vector): void {
  const { origin, width, height } = painter;
  const girder = painter.sizeOf("side-scroll/base-girder");
  painter.wallpaper("side-scroll/base-hall", x * 0.5, y * 0.5 - 40);

  for (let left = -wrap(x * 0.75, GIRDER_GAP); left < width; left += GIRDER_GAP) {
    for (let top = -wrap(y * 0.75, girder.height); top < height; top += girder.height)
      painter.tile("side-scroll/base-girder", origin.x + left, origin.y + top);
  }
}
