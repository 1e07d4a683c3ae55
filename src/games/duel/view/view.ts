import type { Painter } from "#engine/render/painter";
import type { RenderContext, View } from "#engine/render/view";
import type { Duel } from "../model/state";
import { drawAimLines, drawThreats } from "./aim-guides";
import { drawAnnouncements } from "./announcements";
import { drawArena, drawSwapTargets } from "./arena";
import { drawHud } from "./hud";
import { drawShipOverlays } from "./ship-overlays";
import { drawSky } from "./sky";
import { drawCapsulePlate, drawDoors } from "./variant-overlays";
import { drawVersusCard } from "./versus-card";

export const duelView: View<Duel> = {
  backdrop: drawSky,
  terrain: drawArena,
  pickups(painter: Painter, duel: Duel, context: RenderContext): void {
    drawDoors(painter, duel, context);
    drawSwapTargets(painter, duel);
  },
  playerShots: drawAimLines,
  player(painter: Painter, duel: Duel, context: RenderContext): void {
    drawCapsulePlate(painter, duel, context);
    drawShipOverlays(painter, duel, context);
  },
  effects: drawThreats,
  hud(painter: Painter, duel: Duel, context: RenderContext): void {
    drawHud(painter, duel, context);
    drawAnnouncements(painter, duel, context);
    drawVersusCard(painter, duel, context);
  },
};
