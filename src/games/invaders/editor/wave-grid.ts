import { capitalised } from "#engine/editor/form-fields";
import type { GridGame } from "#engine/editor/grid-bench";
import type { Brush } from "#engine/editor/grid-tools";
import { STAGE_HEIGHT } from "#engine/model/units";
import type { Vector } from "#engine/physics/vector";
import { HELP } from "../help";
import { FORMATION, SETTINGS, waveFormat } from "../levels/format";
import { COLUMN_WIDTH, FLOOR, MIDDLE, ROW_HEIGHT } from "../model/field";
import { createBlock } from "../model/fleet/march";
import { type Species, speciesSheet } from "../model/fleet/species";
import type { Wave } from "../model/wave";
import { POWER_UPS, WAVE_FORM } from "./wave-form";
import { wavePicture } from "./wave-picture";

/** In pixels: the widest formation and a little more, so that the cells are as large as can be on a phone. */
const WIDTH = 500;
/** Room over the stage for a mothership that waits its turn. */
const HEADROOM = 30;

export const waveGrid: GridGame<Wave, Species> = {
  format: waveFormat,
  markGrid: FORMATION,
  keywords: Object.keys(SETTINGS).filter((keyword) => keyword !== "row"),
  cells: Object.values(FORMATION.marks) as [Species, ...Species[]],
  cellSize: { x: COLUMN_WIDTH, y: ROW_HEIGHT },
  bounds: { x: MIDDLE - WIDTH / 2, y: -HEADROOM, width: WIDTH, height: STAGE_HEIGHT + HEADROOM },
  form: WAVE_FORM,
  dependent: POWER_UPS,
  pictureOf: wavePicture,
  rowsOf: ({ formation }: Wave): Wave["formation"] => formation,
  cornerOf: ({ formation, height }: Wave): Vector => createBlock(formation, "march", FLOOR - height, 0).block,

  brushOf(species: Species): Brush<Species> {
    const sheet = speciesSheet(species);
    const help = HELP.things.find((thing) => thing.sheet === sheet)?.note ?? "";
    return { cell: species, sheet, name: capitalised(species), help };
  },
};
