import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import type { Fight } from "../../model/boss-fight";
import type { Run } from "../../model/run";
import { drawBossTitle } from "../boss-entrance";
import { drawArrows } from "./arrows";
import { drawCards } from "./cards";
import { drawCursor } from "./cursor";
import { drawAttackWarning, drawFightStatus } from "./fight-status";
import { drawForkCards } from "./fork-cards";
import { drawHint } from "./hints";
import { drawHuntStatus } from "./hunt-status";
import { drawMinimap } from "./minimap";
import { drawFadeOut, drawRunSummary } from "./run-summary";
import { drawSeals } from "./seals";
import { drawShipStatus } from "./ship-status";

/** All of it keeps to the top of the stage, clear of thumbs on a touch screen. */
export function drawHud(painter: Painter, run: Run, context: RenderContext): void {
  const { hunt, fight, choice, route } = run;

  drawSeals(painter, run);
  if (fight) {
    drawFightStatus(painter, run, fight);
    drawBossTitle(painter, run, fight);
  }
  if (hunt) {
    drawHuntStatus(painter, run, hunt);
    drawMinimap(painter, run, hunt, context.time);
    drawArrows(painter, run, hunt, context);
  }

  // The cards dim all but the ship's gauges, which bear on the choice.
  if (choice) drawCards(painter, run, choice, context);
  drawShipStatus(painter, run, context);
  if (fight) drawFadeOut(painter, run, fight);
  if (route.fork) drawForkCards(painter, run, route.fork, context);
  else if (!choice) drawHint(painter, run, context);
  drawCursor(painter, run, context);
}

/** An arena's large panels. They are drawn in the world, under the ship, and so never cover it. */
export function drawArenaPanels(painter: Painter, run: Run, fight: Fight): void {
  drawAttackWarning(painter, fight);
  if (!run.onslaught && !run.choice) drawRunSummary(painter, run, fight);
}
