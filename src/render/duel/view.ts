import type { Duel } from "../../model/modes/duel/state";
import type { Painter } from "../painter";
import { drawBackdrop } from "../scenery/backdrops";
import type { Moment, View } from "../view";
import { drawArena, drawBerths } from "./arena";
import { drawCalls } from "./calls";
import { drawHud } from "./hud";
import { drawShipMarks } from "./ships";
import { drawSights, drawThreats } from "./sights";

export const duelView: View<Duel> = {
  backdrop(painter: Painter, _duel: Duel, { camera, time }: Moment): void {
    drawBackdrop(painter, "arena", camera, time);
  },
  terrain: drawArena,
  pickups: drawBerths,
  playerShots: drawSights,
  player: drawShipMarks,
  effects: drawThreats,
  hud(painter: Painter, duel: Duel, moment: Moment): void {
    drawHud(painter, duel, moment);
    drawCalls(painter, duel, moment);
  },
};
