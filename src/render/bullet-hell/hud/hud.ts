import type { Run } from "../../../model/modes/bullet-hell/run";
import { bountiesLeft, type Hunt, isGateOpen } from "../../../model/modes/bullet-hell/sector/hunt";
import { STAGE_WIDTH } from "../../../model/units";
import type { Painter } from "../../painter";
import type { Moment } from "../../view";
import { drawArrows } from "./arrows";
import { drawCards } from "./cards";
import { drawCursor } from "./cursor";
import { drawFightStatus } from "./fight-status";
import { drawMinimap } from "./minimap";
import { drawShipStatus } from "./ship-status";

const MIDDLE: number = STAGE_WIDTH / 2;
const QUOTA_BAR = 110;

/** All of it keeps to the top of the stage, clear of thumbs on a touch screen. */
export function drawHud(painter: Painter, run: Run, moment: Moment): void {
  const { hunt, fight, choice } = run;

  drawShipStatus(painter, run, moment);
  if (fight) drawFightStatus(painter, run, fight);
  if (hunt) {
    drawQuota(painter, run, hunt);
    drawMinimap(painter, run, hunt, moment.time);
    drawArrows(painter, run, hunt, moment);
  }
  if (choice) drawCards(painter, run, choice, moment);
  drawCursor(painter, run, moment);
}

function drawQuota(painter: Painter, { stress, bullets }: Run, hunt: Hunt): void {
  const isOpen = isGateOpen(hunt);
  const goal = isOpen ? "The gate is open" : `Gate: ${hunt.kills}/${hunt.quota} kills`;
  const left = bountiesLeft(hunt);

  painter.text(stress > 0 ? `${bullets.count} bullets` : goal, MIDDLE, 17, { align: "centre" });
  if (isOpen) painter.text(`Bounties left: ${left}`, MIDDLE, 27, { align: "centre", ink: left ? "g" : "6" });
  else painter.bar(MIDDLE - QUOTA_BAR / 2, 27, QUOTA_BAR, 4, hunt.kills / hunt.quota, ["t", "u", "p"]);
}
