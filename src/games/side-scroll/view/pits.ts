import type { Hue } from "#engine/art/glow";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import type { Run } from "../model/run";
import { bottomOf, isRock } from "../model/terrain";
import { type Theme, TILE_SIZE } from "../model/tiles";

/** The glow rises this many pixels from the map's bottom, in so many bands. */
const GLOW = { height: 56, bands: 7 } as const;

const WAVES = { framesPerSecond: 7, framesPerTile: 4 } as const;
/** Every so many tiles of it is a light, of this radius in pixels. */
const LIGHTS = { tiles: 2, radius: 48 } as const;

const LIQUIDS: Readonly<Record<Theme, readonly [sheet: string, light: Hue]>> = {
  lunar: ["side-scroll/lava", "amber"],
  mars: ["side-scroll/lava", "amber"],
  europa: ["side-scroll/brine", "pink"],
  rift: ["side-scroll/plasma", "pink"],
};

/** Drawn behind the rock, so it shows only where there is no floor: a pit never looks like a ditch. */
export function drawPitGlow(
  painter: Painter,
  { level }: Pick<Run, "level">,
  { camera, time }: Pick<RenderContext, "camera" | "time">,
): void {
  const reach = GLOW.height * (1 + 0.1 * Math.sin(time * 2));
  for (let band = 1; band <= GLOW.bands; band++) {
    const height = Math.round((reach * band) / GLOW.bands);
    painter.rect(camera.x, bottomOf(level) - height, painter.width, height, "red", 0.07);
  }
}

/** The lava or brine in the pits, drawn over whatever falls in. */
export function drawPitLiquid(
  painter: Painter,
  { level }: Pick<Run, "level">,
  { camera, time }: Pick<RenderContext, "camera" | "time">,
): void {
  const [sheet, hue] = LIQUIDS[level.theme];
  const row = level.map.height - 1;
  // From beyond the stage's sides, so that no light comes on in view.
  const first = Math.floor((camera.x - LIGHTS.radius) / TILE_SIZE);

  for (let column = first; column <= first + (painter.width + 2 * LIGHTS.radius) / TILE_SIZE; column++) {
    if (isRock(level, column, row)) continue;
    const frame = time * WAVES.framesPerSecond + column * WAVES.framesPerTile;
    const at = { x: column * TILE_SIZE, y: row * TILE_SIZE };
    painter.tile(sheet, at.x, at.y, { frame });
    if (column % LIGHTS.tiles === 0)
      painter.light(at, hue, LIGHTS.radius, 0.45 * pulse(time + column, 2, 0.15));
  }
}
