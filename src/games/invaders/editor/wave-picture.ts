import { drawStage, stillGame } from "#engine/editor/still-game";
import type { Thumbnail } from "#engine/editor/thumbnail";
import { TICKS_PER_SECOND } from "#engine/model/units";
import type { Painter } from "#engine/render/painter";
import { BLUEPRINTS, type BunkerKind } from "../model/defence/bunker-layouts";
import { invadersMode } from "../model/mode";
import { spawnMothership } from "../model/mothership/flight";
import { spritesOf } from "../model/sprites";
import type { Wave } from "../model/wave";
import { invadersView } from "../view/view";

/** A mothership comes when the formation is gone, so it is shown waiting above the highest one. */
const WAITING_Y = 14;
const STEPS_PER_SECOND = 2;

export function wavePicture(wave: Wave): (painter: Painter, time: number) => void {
  // The aliens stand on the grid that they are painted on.
  const game = stillGame(invadersMode, { ...wave, entrance: "warp", movement: "march" });
  if (wave.mothership) spawnMothership(game, wave.mothership);
  if (game.mothership) game.mothership.y = WAITING_Y;

  return (painter: Painter, time: number): void => {
    game.tick = Math.floor(time * TICKS_PER_SECOND);
    // Before its first step, a formation is still warping in.
    game.block.steps = 1 + Math.floor(time * STEPS_PER_SECOND);
    drawStage(painter, invadersView, game, spritesOf(game).sprites, time);
  };
}

export function bunkerThumbnail(kind: BunkerKind): Thumbnail {
  const { pieces, columns, cells, cellSize } = BLUEPRINTS[kind];
  const paint = (painter: Painter): void => {
    for (const { sheet, x, y } of pieces) painter.sprite(sheet, x + cellSize, y + cellSize);
  };
  return { width: (columns + 2) * cellSize, height: (cells.length / columns + 2) * cellSize, paint };
}
