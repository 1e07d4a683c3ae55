import type { Painter } from "#engine/render/painter";
import type { RenderContext, View } from "#engine/render/view";
import type { Run } from "../../model/run";
import { drawCoreLabels, drawFieldFloor, drawFieldSky, drawShade, drawWarnings } from "./field";
import { drawOnslaughtHud } from "./hud";

/** The game's view, with Onslaught's field and HUD. The horde itself is drawn from its columns, as bullets are. */
export function withField(usual: View<Run>): View<Run> {
  return {
    ...usual,

    backdrop(painter: Painter, run: Run, context: RenderContext): void {
      if (run.onslaught && !run.fight) drawFieldSky(painter, run, run.onslaught, context);
      else usual.backdrop?.(painter, run, context);
    },

    terrain(painter: Painter, run: Run, context: RenderContext): void {
      if (run.onslaught && !run.fight) drawFieldFloor(painter, run, context);
      usual.terrain?.(painter, run, context);
    },

    pickups(painter: Painter, run: Run, context: RenderContext): void {
      if (run.onslaught) drawCoreLabels(painter, run.onslaught, context);
      usual.pickups?.(painter, run, context);
    },

    enemies(painter: Painter, run: Run, context: RenderContext): void {
      if (run.onslaught && !run.fight) drawShade(painter, run, run.onslaught, context);
      usual.enemies?.(painter, run, context);
    },

    player(painter: Painter, run: Run, context: RenderContext): void {
      if (run.onslaught) drawWarnings(painter, run.onslaught, context);
      usual.player?.(painter, run, context);
    },

    hud(painter: Painter, run: Run, context: RenderContext): void {
      if (run.onslaught) drawOnslaughtHud(painter, run, run.onslaught);
      usual.hud?.(painter, run, context);
    },
  };
}
