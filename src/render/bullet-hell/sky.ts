import { BOSSES } from "../../model/modes/bullet-hell/bosses";
import type { Run } from "../../model/modes/bullet-hell/run";
import { currentSector } from "../../model/modes/bullet-hell/run";
import type { Painter } from "../painter";
import { drawBackdrop } from "../scenery/backdrops";
import type { Moment } from "../view";

/** An arena's sky drifts by at this many pixels a second, and is dimmed so that the bullets stand out. */
const ARENA_DRIFT = 50;
const ARENA_DIMMING = 0.4;

export function drawSky(painter: Painter, run: Run, { camera, time }: Moment): void {
  const { backdrop } = currentSector(run);
  if (!run.fight) {
    drawBackdrop(painter, backdrop, camera, time);
    return;
  }
  drawBackdrop(
    painter,
    BOSSES[run.fight.boss.name].backdrop ?? backdrop,
    { x: 0, y: -time * ARENA_DRIFT },
    time,
  );
  painter.fill("0", ARENA_DIMMING);
}
