import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import type { Run } from "../model/run";
import type { Hunt } from "../model/sector/hunt";
import { drawEnemyOverlays } from "./enemy-overlays";
import { drawGate, drawSideGate } from "./gate";
import { drawCurrents } from "./hazards/currents";
import { drawFlare, drawShadows } from "./hazards/flares";
import { drawFloeWakes } from "./hazards/floes";
import { drawFog } from "./hazards/fog";
import { drawMineRings } from "./hazards/mines";
import { drawWells } from "./hazards/wells";
import { drawMapEdge } from "./map-edge";
import { drawSites } from "./sites";
import { drawDust } from "./sky";

/** What lies under a sector's rock. */
export function drawSectorFloor(painter: Painter, run: Run, hunt: Hunt, context: RenderContext): void {
  const { hazard } = hunt.plan.table;
  if (hazard === "currents") drawCurrents(painter, hunt.plan, context);
  if (hazard === "wells") drawWells(painter, run, context);
  if (hazard === "ice") drawFloeWakes(painter, run, context);
  if (hunt.sun.flare) drawShadows(painter, run, hunt.sun.flare, context);

  drawDust(painter, run.camera, context);
  drawMapEdge(painter, run.space, context);
  drawSites(painter, run, hunt, context);
}

/** What lies over the rock, and under every enemy and bullet. Warnings come last, so that no fog hides one. */
export function drawSectorOverlays(painter: Painter, run: Run, context: RenderContext): void {
  const { hunt } = run;
  if (hunt?.plan.table.hazard === "fog") drawFog(painter, run, hunt, context);
  if (hunt?.sun.flare) drawFlare(painter, run, hunt.sun.flare, context);
  if (hunt) drawGate(painter, run, hunt, context.time);
  if (hunt) drawSideGate(painter, run, hunt, context);
  drawMineRings(painter, run);
  drawEnemyOverlays(painter, run, context);
}
