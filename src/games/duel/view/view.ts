import type { Painter } from "#engine/render/painter";
import { drawBackdrop } from "#engine/render/scenery/backdrops";
import type { RenderContext, View } from "#engine/render/view";
import type { Duel } from "../model/state";
import { drawArena, drawBerths } from "./arena";
import { drawCalls } from "./calls";
import { drawHud } from "./hud";
import { drawShipMarks } from "./ships";
import { drawSights, drawThreats } from "./sights";

export const duelView: View<Duel> = {
  backdrop(painter: Painter, _duel: Duel, { camera, time }: RenderContext): void {
    drawBackdrop(painter, "arena", camera, time);
  },
  terrain: drawArena,
  pickups: drawBerths,
  playerShots: drawSights,
  player: drawShipMarks,
  effects: drawThreats,
  hud(painter: Painter, duel: Duel, context: RenderContext): void {
    drawHud(painter, duel, context);
    drawCalls(painter, duel, context);
  },
};
