import type { Painter } from "#engine/render/painter";
import { CENTRE, FIELD, rivalOf, TOP, TOWARDS } from "../model/field";
import { countAllies } from "../model/grid";
import { ALLY_SHEETS } from "../model/sprites";
import type { Duel } from "../model/state";
import { SIDES } from "./sides";

const GLOW_BANDS = 5;
/** The depth of one band of glow for a seat that holds the whole grid, in pixels. */
const DEEPEST_BAND = 20;
/** The lamps on the rails move on so many times for each step of the march, and so quicken with it. */
const LAMPS_PER_STEP = 4;

/** The field's floor and rails. Each end glows in its seat's colour, the deeper the more allies it has. */
export function drawArena(painter: Painter, { grid, ships }: Duel): void {
  const { x: left, y: top, width, height } = FIELD;
  const frame = grid.due.step * LAMPS_PER_STEP;

  painter.rect(left, top, width, height, "black", 0.62);
  painter.sprite("duel/halfway", CENTRE.x, CENTRE.y, { scaleX: grid.heading });

  for (const { seat } of ships) {
    const { deep, deck, wall } = SIDES[seat];
    const scaleY = TOWARDS[seat];
    const band = Math.round((DEEPEST_BAND * countAllies(grid, seat)) / grid.enemies.length);

    for (let depth = band * GLOW_BANDS; depth > 0; depth -= band) {
      painter.rect(left, seat === TOP ? top : top + height - depth, width, depth, deep, 0.09);
    }
    for (const scaleX of TOWARDS) {
      const x = CENTRE.x + (scaleX * (width + painter.sizeOf(wall).width)) / 2;
      painter.sprite(wall, x, CENTRE.y + (scaleY * painter.sizeOf(wall).height) / 2, {
        frame,
        scaleX,
        scaleY,
      });
    }
    painter.sprite(deck, CENTRE.x, CENTRE.y + (scaleY * height) / 2, { frame, scaleY });
  }
}

/** A silhouette where each swapping enemy will stop, so that the swap is easy to follow. */
export function drawSwapTargets(painter: Painter, { grid }: Duel): void {
  for (const { glideTimer, cell, faces } of grid.enemies) {
    if (glideTimer === 0) continue;
    const seat = rivalOf(faces);
    painter.sprite(ALLY_SHEETS[seat], grid.x + cell.x, CENTRE.y + cell.y, {
      colour: SIDES[seat].deep,
      alpha: 0.7,
    });
  }
}
