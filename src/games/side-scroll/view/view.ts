import type { Painter } from "#engine/render/painter";
import { drawBackdrop } from "#engine/render/scenery/backdrops";
import type { RenderContext, View } from "#engine/render/view";
import { lowestCamera } from "../model/camera";
import type { Run } from "../model/run";
import { drawHud } from "./hud";
import { drawGates, drawLasers, drawShield } from "./lasers-and-shields";
import { drawPitGlow, drawPitLiquid } from "./pits";
import { drawSignText } from "./signs";
import { drawCard } from "./story-cards";
import { drawCave, drawTerrain } from "./terrain";
import { drawWeather } from "./weather";

export const sideScrollView: View<Run> = {
  backdrop(painter: Painter, run: Run, context: RenderContext): void {
    const { camera, time } = context;
    if (run.phase === "card") {
      drawCard(painter, run, context);
      return;
    }
    drawBackdrop(painter, run.level.theme, { x: camera.x, y: camera.y - lowestCamera(run.level) }, time);
    drawWeather(painter, run.level.theme, context);
  },

  terrain(painter: Painter, run: Run, context: RenderContext): void {
    if (run.phase === "card") return;
    for (const { thing } of run.actors) if (thing.name === "cave") drawCave(painter, run.level.theme, thing);
    drawPitGlow(painter, run, context);
    drawTerrain(painter, run.level.theme, run.level.map, context.time);
  },

  /** A sign's words lie under all that moves, so that they hide nothing. */
  pickups(painter: Painter, run: Run, context: RenderContext): void {
    if (run.phase === "play" && context.hud) drawSignText(painter, run, context);
  },

  enemies(painter: Painter, run: Run, context: RenderContext): void {
    if (run.phase === "card") return;
    drawGates(painter, run, context);
    drawLasers(painter, run, context);
  },

  effects(painter: Painter, run: Run, context: RenderContext): void {
    if (run.phase === "play") drawShield(painter, run, context);
    if (run.phase !== "card") drawPitLiquid(painter, run, context);
  },

  hud(painter: Painter, run: Run, context: RenderContext): void {
    if (run.phase !== "card") drawHud(painter, run, context);
  },
};
