import { lowestCamera } from "../../model/modes/side-scroll/camera";
import type { Run } from "../../model/modes/side-scroll/run";
import type { Painter } from "../painter";
import { drawBackdrop } from "../scenery/backdrops";
import { drawCave, drawTerrain } from "../scenery/terrain";
import type { Moment, View } from "../view";
import { drawAura, drawGates, drawLasers } from "./energy";
import { drawHud } from "./hud";
import { drawDeeps, drawPitGlow } from "./pits";
import { drawSignText } from "./signs";
import { drawCard } from "./story-cards";
import { drawWeather } from "./weather";

export const sideScrollView: View<Run> = {
  backdrop(painter: Painter, run: Run, moment: Moment): void {
    const { camera, time } = moment;
    if (run.phase === "card") {
      drawCard(painter, run, moment);
      return;
    }
    drawBackdrop(painter, run.level.theme, { x: camera.x, y: camera.y - lowestCamera(run.level) }, time);
    drawWeather(painter, run.level.theme, moment);
  },

  terrain(painter: Painter, run: Run, moment: Moment): void {
    if (run.phase === "card") return;
    for (const { thing } of run.actors) if (thing.name === "cave") drawCave(painter, run.level.theme, thing);
    drawPitGlow(painter, run, moment);
    drawTerrain(painter, run.level.theme, run.level.map, moment.time);
  },

  /** A sign's words lie under all that moves, so that they hide nothing. */
  pickups(painter: Painter, run: Run, moment: Moment): void {
    if (run.phase === "play" && !run.options.behindMenu) drawSignText(painter, run, moment);
  },

  enemies(painter: Painter, run: Run, moment: Moment): void {
    if (run.phase === "card") return;
    drawGates(painter, run, moment);
    drawLasers(painter, run, moment);
  },

  effects(painter: Painter, run: Run, moment: Moment): void {
    if (run.phase === "play") drawAura(painter, run, moment);
    if (run.phase !== "card") drawDeeps(painter, run, moment);
  },

  hud(painter: Painter, run: Run, moment: Moment): void {
    if (run.phase !== "card") drawHud(painter, run, moment);
  },
};
