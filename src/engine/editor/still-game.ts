// A game that never ticks, for an editor to draw with the game's own art.

import type { Mode } from "../model/mode";
import { LAYERS, type Sprite } from "../model/sprites";
import { STAGE_HEIGHT, STAGE_WIDTH } from "../model/units";
import { createWorld, type World } from "../model/world";
import { ORIGIN } from "../physics/vector";
import type { Painter } from "../render/painter";
import type { RenderContext, View } from "../render/view";

export function stillGame<State extends World, Level>(
  mode: Mode<State, Level>,
  level: Level,
  seed = "1",
): State {
  const world = createWorld({
    mode: "",
    difficulty: "classic",
    seed,
    level: "own",
    options: { singleLevel: true },
  });
  return mode.start(world, new Map([["own", level]]));
}

/** A game that is played on the stage alone, as it is in play but for its HUD. All around the stage is dark. */
export function drawStage<State extends World>(
  painter: Painter,
  view: View<State>,
  state: State,
  sprites: readonly Sprite[],
  time: number,
): void {
  const context: RenderContext = {
    time,
    lag: 0,
    camera: ORIGIN,
    flashes: false,
    hud: false,
    best: 0,
    tally: [0, 0],
    names: ["", ""],
    bindingOf: (): string => "",
  };
  const { width, height, origin } = painter;

  // A backdrop places its landmarks by the painter's size, which is less than the stage's when zoomed in.
  Object.assign(painter, { width: Math.max(width, STAGE_WIDTH), height: Math.max(height, STAGE_HEIGHT) });
  view.backdrop?.(painter, state, context);
  Object.assign(painter, { width, height });
  view.terrain?.(painter, state, context);

  painter.rect(origin.x, origin.y, width, -origin.y, "black");
  painter.rect(origin.x, origin.y, -origin.x, height, "black");
  painter.rect(origin.x, STAGE_HEIGHT, width, origin.y + height - STAGE_HEIGHT, "black");
  painter.rect(STAGE_WIDTH, origin.y, origin.x + width - STAGE_WIDTH, height, "black");
  for (const layer of LAYERS) {
    for (const sprite of sprites)
      if (sprite.layer === layer) painter.sprite(sprite.sheet, sprite.x, sprite.y, sprite);
  }
}
