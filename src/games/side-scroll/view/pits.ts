import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import type { Run } from "../model/run";
import { bottomOf, isRock } from "../model/terrain";
import { type Theme, TILE_SIZE } from "../model/tiles";

/** The glow rises this many pixels from the map's bottom, in so many bands. */
const GLOW = { height: 56, bands: 7 } as const;

const WAVES = { framesPerSecond: 7, framesPerTile: 4 } as const;
const LIQUIDS: Readonly<Record<Theme, string>> = {
  lunar: "side-scroll/lava",
  mars: "side-scroll/lava",
  europa: "side-scroll/brine",
  rift: "side-scroll/plasma",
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
  const row = level.map.height - 1;
  const first = Math.floor(camera.x / TILE_SIZE);

  for (let column = first; column <= first + painter.width / TILE_SIZE; column++) {
    if (isRock(level, column, row)) continue;
    const frame = time * WAVES.framesPerSecond + column * WAVES.framesPerTile;
    painter.tile(LIQUIDS[level.theme], column * TILE_SIZE, row * TILE_SIZE, { frame });
  }
}
