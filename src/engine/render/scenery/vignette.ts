import type { Painter } from "../painter";
import { drawStars } from "../starfield";

const LAYERS = {
  lunar: ["scenery/sky-lunar", "scenery/lunar-mid", "scenery/lunar-near"],
  mars: ["scenery/sky-mars", "scenery/mars-far", "scenery/mars-near"],
  europa: ["scenery/sky-europa", "scenery/europa-far", "scenery/europa-near"],
  rift: ["scenery/sky-rift", "scenery/rift-far", "scenery/rift-near"],
} as const;

/** A planet's horizon, for a picture too small for its whole backdrop. */
export function drawVignette(painter: Painter, planet: keyof typeof LAYERS, scroll: number): void {
  const [sky, far, near] = LAYERS[planet];
  painter.wallpaper(sky, 0, 130);
  drawStars(painter, { x: scroll, y: 0 }, 0);
  painter.strip(far, scroll / 2, painter.height - 52);
  painter.strip(near, scroll, painter.height - 36);
}
