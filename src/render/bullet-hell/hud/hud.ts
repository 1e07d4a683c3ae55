import type { Run } from "../../../model/modes/bullet-hell/run";
import type { Painter } from "../../painter";
import type { Moment } from "../../view";
import { drawArrows } from "./arrows";
import { drawCards } from "./cards";
import { drawCursor } from "./cursor";
import { drawFightStatus } from "./fight-status";
import { drawHint } from "./hints";
import { drawHuntStatus } from "./hunt-status";
import { drawMinimap } from "./minimap";
import { drawShipStatus } from "./ship-status";
import { drawTally } from "./tally";

/** All of it keeps to the top of the stage, clear of thumbs on a touch screen. */
export function drawHud(painter: Painter, run: Run, moment: Moment): void {
  const { hunt, fight, choice } = run;

  drawShipStatus(painter, run, moment);
  if (fight) {
    drawFightStatus(painter, run, fight);
    drawTally(painter, run, fight);
  }
  if (hunt) {
    drawHuntStatus(painter, run, hunt);
    drawMinimap(painter, run, hunt, moment.time);
    drawArrows(painter, run, hunt, moment);
  }
  if (choice) drawCards(painter, run, choice, moment);
  else drawHint(painter, run, moment);
  drawCursor(painter, run, moment);
}
