import type { Level } from "../../model/modes/side-scroll/level";
import { terrainOf } from "../../model/modes/side-scroll/terrain";
import { type Fault, fileFault, type TextFile, throwIfAny } from "../faults";
import type { LevelFiles, LevelFormat, Printout } from "../level-format";
import { keywordShare } from "../tokenizer";
import { layOut } from "./lay-out";
import { LEVEL_KEYWORDS, readLevelFile } from "./level-file";
import { paintMap, sizeToFit } from "./paint-map";
import { readFloats, readGround, readSky } from "./rectangles";
import { filesByRole, roleOf } from "./roles";

/** The character for each tile code. */
const TILE_MARKS = " .*%=";
/** Alone it loses to another game's keywords in "my-level.txt"; with a keyword that both know, it wins. */
const RESEMBLANCE_BY_NAME = 0.75;

export const sideScrollFormat: LevelFormat<Level> = {
  isFolder: true,

  resemblance(file: TextFile): number {
    return roleOf(file) ? RESEMBLANCE_BY_NAME + keywordShare(file, LEVEL_KEYWORDS) / 2 : 0;
  },

  read(files: LevelFiles): Level {
    const faults: Fault[] = [];
    const byRole = filesByRole(files, faults);
    const sky = readSky(byRole.sky, faults);
    const blocks = [...readGround(byRole.ground, faults), ...readFloats(byRole.float, faults)];
    const beforeLevelFile = faults.length;
    const said = readLevelFile(byRole.level, faults);

    // A broken level.txt may have meant to give a size, so the blocks are not blamed for their reach.
    const size = said.size ?? sizeToFit(blocks, faults.length === beforeLevelFile ? faults : []);
    throwIfAny(faults);

    const terrain = terrainOf(paintMap(size, [...sky, ...blocks]));
    if (!terrain.rock.cells.includes(1)) {
      throwIfAny([
        fileFault(byRole.ground ?? files[0], 'the map has no ground: add a line such as "10 2 0 0"'),
      ]);
    }

    const level = layOut(terrain, said, faults);
    throwIfAny(faults);
    return level;
  },

  draw({ map: { width, height, tiles } }: Level): Printout {
    const rows = Array.from({ length: height }, (_, row) =>
      Array.from(tiles.subarray(row * width, (row + 1) * width), (tile) => TILE_MARKS.charAt(tile)).join(""),
    );
    return { text: rows.join("\n"), json: { width, height, rows } };
  },
};
