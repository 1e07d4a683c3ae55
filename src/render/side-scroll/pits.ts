import type { Run } from "../../model/modes/side-scroll/run";
import { bottomOf } from "../../model/modes/side-scroll/terrain";
import type { Painter } from "../painter";
import type { Moment } from "../view";

/** The glow rises this many pixels from the map's bottom, in so many bands. */
const GLOW = { height: 42, bands: 7 } as const;

/** Drawn behind the rock, so it shows only where there is no floor: a pit never looks like a ditch. */
export function drawPitGlow(painter: Painter, { level }: Run, { camera, time }: Moment): void {
  const reach = GLOW.height * (1 + 0.1 * Math.sin(time * 2));
  for (let band = 1; band <= GLOW.bands; band++) {
    const height = Math.round((reach * band) / GLOW.bands);
    painter.rect(camera.x, bottomOf(level) - height, painter.width, height, "r", 0.1);
  }
}
