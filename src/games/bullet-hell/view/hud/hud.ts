import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import type { Run } from "../../model/run";
import { drawArrows } from "./arrows";
import { drawCards } from "./cards";
import { drawCursor } from "./cursor";
import { drawFightStatus } from "./fight-status";
import { drawForkCards } from "./fork-cards";
import { drawHint } from "./hints";
import { drawHuntStatus } from "./hunt-status";
import { drawMinimap } from "./minimap";
import { drawRunSummary } from "./run-summary";
import { drawSeals } from "./seals";
import { drawShipStatus } from "./ship-status";

/** All of it keeps to the top of the stage, clear of thumbs on a touch screen. */
export function drawHud(painter: Painter, run: Run, context: RenderContext): void {
  const { hunt, fight, choice, route } = run;

  drawShipStatus(painter, run, context);
  drawSeals(painter, run);
  if (fight) {
    drawFightStatus(painter, run, fight);
    if (!run.onslaught) drawRunSummary(painter, run, fight);
  }
  if (hunt) {
    drawHuntStatus(painter, run, hunt);
    drawMinimap(painter, run, hunt, context.time);
    drawArrows(painter, run, hunt, context);
  }
  if (choice) drawCards(painter, run, choice, context);
  else if (route.fork) drawForkCards(painter, run, route.fork, context);
  else drawHint(painter, run, context);
  drawCursor(painter, run, context);
}
