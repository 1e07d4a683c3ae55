import type { Painter } from "#engine/render/painter";
import type { RenderContext, View } from "#engine/render/view";
import { lowestCamera } from "../model/camera";
import type { Run } from "../model/run";
import { drawDarkness } from "./darkness";
import { drawGauges, drawKeys, drawShield } from "./gear";
import { drawGround } from "./ground";
import { drawHud } from "./hud";
import { drawGates, drawLasers, drawStare } from "./lasers";
import { drawPitLiquid } from "./pits";
import { drawSignText } from "./signs";
import { drawSky } from "./sky";
import { drawCard } from "./story-cards";

export const sideScrollView: View<Run> = {
  backdrop(painter: Painter, run: Run, context: RenderContext): void {
    const { camera, time } = context;
    if (run.phase === "card") {
      drawCard(painter, run, context);
      return;
    }
    drawSky(painter, run.level, { x: camera.x, y: camera.y - lowestCamera(run.level) }, time);
  },

  terrain(painter: Painter, run: Run, context: RenderContext): void {
    if (run.phase === "card") return;
    const found = run.level.falseWalls.filter(({ id }) => run.opened.has(id));
    drawGround(painter, run, run.level.map, run.actors, found, context.time);
  },

  /** A sign's words lie under all that moves, so that they hide nothing, unless the dark would hide them. */
  pickups(painter: Painter, run: Run, context: RenderContext): void {
    if (run.phase === "play" && context.hud && run.level.darkness === 0) drawSignText(painter, run, context);
  },

  enemies(painter: Painter, run: Run, context: RenderContext): void {
    if (run.phase === "card") return;
    drawGates(painter, run, context);
    drawLasers(painter, run, context);
  },

  effects(painter: Painter, run: Run, context: RenderContext): void {
    if (run.phase === "card") return;
    drawDarkness(painter, run);
    if (run.phase === "play") {
      if (context.hud && run.level.darkness > 0) drawSignText(painter, run, context);
      for (const actor of run.actors) drawStare(painter, actor, run);
      drawShield(painter, run, context);
      if (context.hud) drawGauges(painter, run, context);
    }
    drawPitLiquid(painter, run, context);
  },

  hud(painter: Painter, run: Run, context: RenderContext): void {
    if (run.phase === "play") drawKeys(painter, run);
    if (run.phase !== "card") drawHud(painter, run, context);
  },
};
