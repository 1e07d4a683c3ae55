import { lowestCamera } from "../../model/modes/side-scroll/camera";
import type { Run } from "../../model/modes/side-scroll/run";
import type { Painter } from "../painter";
import { drawBackdrop } from "../scenery/backdrops";
import { drawTerrain } from "../scenery/terrain";
import type { Moment, View } from "../view";
import { drawAura, drawGates, drawLasers } from "./energy";
import { drawHud } from "./hud";
import { drawPitGlow } from "./pits";
import { drawSignText } from "./signs";
import { drawCard } from "./story-cards";

export const sideScrollView: View<Run> = {
  backdrop(painter: Painter, run: Run, moment: Moment): void {
    const { camera, time } = moment;
    if (run.phase === "card") drawCard(painter, run, moment);
    else drawBackdrop(painter, run.level.theme, { x: camera.x, y: camera.y - lowestCamera(run.level) }, time);
  },

  terrain(painter: Painter, run: Run, moment: Moment): void {
    if (run.phase === "card") return;
    drawPitGlow(painter, run, moment);
    drawTerrain(painter, run.level.theme, run.level.map, moment.time);
  },

  enemies(painter: Painter, run: Run, moment: Moment): void {
    if (run.phase === "card") return;
    drawGates(painter, run, moment);
    drawLasers(painter, run, moment);
  },

  effects(painter: Painter, run: Run, moment: Moment): void {
    if (run.phase === "play") drawAura(painter, run, moment);
  },

  hud(painter: Painter, run: Run, moment: Moment): void {
    if (run.phase === "card") return;
    if (run.phase === "play") drawSignText(painter, run, moment);
    drawHud(painter, run, moment);
  },
};
