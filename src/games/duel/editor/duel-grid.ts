import type { GridGame } from "#engine/editor/grid-bench";
import type { Brush } from "#engine/editor/grid-tools";
import { drawStage, stillGame } from "#engine/editor/still-game";
import type { Seat } from "#engine/model/actions";
import { STAGE_HEIGHT, TICKS_PER_SECOND } from "#engine/model/units";
import { fromMiddle, type Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { duelFormat, GRID, SETTINGS } from "../levels/format";
import { BOTTOM, type BySeat, CENTRE, FIELD, rivalOf, TOP, TOWARDS } from "../model/field";
import { CELL_HEIGHT, CELL_WIDTH, countAllies } from "../model/grid";
import { duelMode } from "../model/mode";
import { ALLY_SHEETS, spritesOf } from "../model/sprites";
import type { DuelLevel } from "../model/state";
import { COLOUR_NAMES } from "../view/names";
import { SIDES } from "../view/sides";
import { duelView } from "../view/view";
import { DUEL_FORM } from "./duel-form";

const FACING: BySeat<string> = ["down", "up"];
const STRIDES_PER_SECOND = 2;
/** In pixels from the middle: where each seat's count of allies stands, between the largest grid and the ship. */
const COUNT_OFFSET = 112;

const CELL_SIZE: Vector = { x: CELL_WIDTH, y: CELL_HEIGHT };

/** A cell holds the seat that its enemy faces. */
export const duelGrid: GridGame<DuelLevel, Seat> = {
  format: duelFormat,
  markGrid: GRID,
  keywords: Object.keys(SETTINGS).filter((keyword) => keyword !== "row"),
  cells: [TOP, BOTTOM],
  cellSize: CELL_SIZE,
  bounds: { x: FIELD.x, y: 0, width: FIELD.width, height: STAGE_HEIGHT },
  form: DUEL_FORM,
  opposite: rivalOf,
  rowsOf: ({ rows }: DuelLevel): DuelLevel["rows"] => rows,
  cornerOf: ({ rows }: DuelLevel): Vector => ({
    x: CENTRE.x + fromMiddle(0, rows[0]?.length ?? 1) * CELL_SIZE.x,
    y: CENTRE.y + fromMiddle(0, rows.length) * CELL_SIZE.y,
  }),

  brushOf: (faces: Seat): Brush<Seat> => ({
    cell: faces,
    sheet: ALLY_SHEETS[rivalOf(faces)],
    name: `${COLOUR_NAMES[rivalOf(faces)]}'s ally`,
    help: `faces ${FACING[faces]} and fires at ${COLOUR_NAMES[faces]}, until it is flipped.`,
  }),

  pictureOf(level: DuelLevel): (painter: Painter, time: number) => void {
    const duel = stillGame(duelMode, level);
    // In the countdown, the grid is still unfolding.
    duel.phase = "fight";

    return (painter: Painter, time: number): void => {
      duel.tick = Math.floor(time * TICKS_PER_SECOND);
      duel.grid.strides = Math.floor(time * STRIDES_PER_SECOND);
      drawStage(painter, duelView, duel, spritesOf(duel).sprites, time);
      for (const { seat } of duel.ships) {
        const top = CENTRE.y + TOWARDS[seat] * COUNT_OFFSET - 3;
        painter.text(`Allies: ${countAllies(duel.grid, seat)}`, CENTRE.x, top, {
          align: "centre",
          colour: SIDES[seat].colour,
        });
      }
    };
  },
};
