import { hash } from "#engine/art/noise";
import { STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import { type Vector, wrap } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { drawBackdrop } from "#engine/render/scenery/backdrops";
import type { RenderContext } from "#engine/render/view";
import { BOSSES } from "../model/bosses";
import type { Camera } from "../model/camera";
import { currentSector, type Run } from "../model/run";

/** An arena's sky drifts by at this many pixels a second, and is dimmed so that the bullets stand out. */
const ARENA_DRIFT = 50;
const ARENA_DIMMING = 0.4;
const STREAK_TICKS = 4;
const DUST: readonly Vector[] = Array.from({ length: 12 }, (_, speck) => ({
  x: hash(speck, 0) * STAGE_WIDTH,
  y: hash(speck, 1) * STAGE_HEIGHT,
}));

export function drawSky(painter: Painter, run: Run, { camera, time }: RenderContext): void {
  const { backdrop } = currentSector(run);
  if (run.hunt) {
    drawBackdrop(painter, backdrop, camera, time);
    return;
  }
  drawBackdrop(
    painter,
    (run.fight && BOSSES[run.fight.boss.name].backdrop) ?? backdrop,
    { x: 0, y: -time * ARENA_DRIFT },
    time,
  );
  painter.fill("black", ARENA_DIMMING);
}

/** Dust that scrolls with the world, and stretches into streaks as the ship flies. */
export function drawDust(painter: Painter, { vx, vy }: Camera, { camera }: RenderContext): void {
  for (const speck of DUST) {
    const x = camera.x + wrap(speck.x - camera.x, STAGE_WIDTH);
    const y = camera.y + wrap(speck.y - camera.y, STAGE_HEIGHT);
    painter.line({ x, y }, { x: x + 1 + vx * STREAK_TICKS, y: y + vy * STREAK_TICKS }, "steelLight", 0.35);
  }
}
