import { type FileError, fileError, type TextFile, throwIfAny } from "#engine/formats/errors";
import type { LevelDrawing, LevelFiles, LevelFormat } from "#engine/formats/level-format";
import { keywordFraction } from "#engine/formats/tokenizer";
import type { Level } from "../model/level";
import { terrainOf } from "../model/terrain";
import { filesByRole, roleOf } from "./file-roles";
import { layOut } from "./lay-out";
import { LEVEL_KEYWORDS, readLevelFile } from "./level-file";
import { paintMap, sizeToFit } from "./paint-map";
import { readFloats, readGround, readSky } from "./rectangles";

/** The character for each tile code. */
const TILE_MARKS = " .*%=";
/** What a file's name counts for: less than another game's keywords, but enough to break a tie. */
const RESEMBLANCE_BY_NAME = 0.75;

export const sideScrollFormat: LevelFormat<Level> = {
  isFolder: true,

  resemblance(file: TextFile): number {
    return roleOf(file) ? RESEMBLANCE_BY_NAME + keywordFraction(file, LEVEL_KEYWORDS) / 2 : 0;
  },

  read(files: LevelFiles): Level {
    const errors: FileError[] = [];
    const byRole = filesByRole(files, errors);
    const sky = readSky(byRole.sky, errors);
    const blocks = [...readGround(byRole.ground, errors), ...readFloats(byRole.float, errors)];
    const beforeLevelFile = errors.length;
    const levelFile = readLevelFile(byRole.level, errors);

    // A broken level.txt may have meant to give a size, so the blocks are not blamed for their reach.
    const size = levelFile.size ?? sizeToFit(blocks, errors.length === beforeLevelFile ? errors : []);
    throwIfAny(errors);

    const terrain = terrainOf(paintMap(size, [...sky, ...blocks]));
    if (!terrain.rock.cells.includes(1)) {
      throwIfAny([
        fileError(byRole.ground ?? files[0], 'the map has no ground: add a line such as "10 2 0 0"'),
      ]);
    }

    const level = layOut(terrain, levelFile, errors);
    throwIfAny(errors);
    return level;
  },

  draw({ map: { width, height, tiles } }: Level): LevelDrawing {
    const rows = Array.from({ length: height }, (_, row) =>
      Array.from(tiles.subarray(row * width, (row + 1) * width), (tile) => TILE_MARKS.charAt(tile)).join(""),
    );
    return { text: rows.join("\n"), json: { width, height, rows } };
  },
};
