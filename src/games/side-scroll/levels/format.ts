import { type FileError, fileError, type TextFile, throwIfAny } from "#engine/formats/errors";
import type { LevelFiles, LevelFormat } from "#engine/formats/level-format";
import type { Level } from "../model/level";
import { terrainOf } from "../model/terrain";
import { drawLevel } from "./drawing";
import { filesByRole, levelFileFraction, roleOf } from "./file-roles";
import { layOut } from "./lay-out";
import { readLevelFile } from "./level-file";
import { paintOver, readMap } from "./map-file";
import { paintMap, sizeToFit } from "./paint-map";
import { readFloats, readGround, readSky } from "./rectangles";
import { warningsOf } from "./warnings";

/** What a file's name counts for: less than another game's keywords, but enough to break a tie. */
const RESEMBLANCE_BY_NAME = 0.6;

export const sideScrollFormat: LevelFormat<Level> = {
  isFolder: true,

  resemblance(file: TextFile): number {
    const role = roleOf(file);
    return role ? RESEMBLANCE_BY_NAME + (role === "level" ? levelFileFraction(file) / 2 : 0) : 0;
  },

  read(files: LevelFiles, warnings?: FileError[]): Level {
    const errors: FileError[] = [];
    const byRole = filesByRole(files, errors, warnings);
    const sky = readSky(byRole.sky, errors);
    const drawn = byRole.map && readMap(byRole.map, errors);
    const blocks = [...readGround(byRole.ground, errors), ...readFloats(byRole.float, errors)];
    const beforeLevelFile = errors.length;
    const levelFile = readLevelFile(byRole.level, errors);

    // A broken level.txt may have meant to give a size, so the blocks are not blamed for their reach.
    const size = levelFile.size ?? sizeToFit(blocks, errors.length === beforeLevelFile ? errors : [], drawn);
    throwIfAny(errors);

    const terrain = terrainOf(
      drawn
        ? paintOver(paintOver(paintMap(size, sky), drawn), paintMap(size, blocks))
        : paintMap(size, [...sky, ...blocks]),
    );
    if (!terrain.rock.cells.includes(1)) {
      const example = drawn ? "=====" : "10 2 0 0";
      const file = byRole.ground ?? byRole.map ?? files[0];
      throwIfAny([fileError(file, `the map has no ground: add a line such as "${example}"`)]);
    }

    const level = layOut(terrain, levelFile, errors);
    throwIfAny(errors);
    warnings?.push(...warningsOf(level, levelFile));
    return level;
  },

  titleOf: ({ title }: Level): string => title,
  draw: drawLevel,
};
