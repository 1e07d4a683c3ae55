import type { Fault } from "../levels/faults";
import type { LevelFormat } from "../levels/level-format";
import { levelFolder, levelShelf } from "../levels/level-shelf";
import type { Shelf } from "../levels/shelf";
import type { Levels } from "../model/mode";
import { levelFiles } from "./level-files";

export interface HasLevels<Level> {
  readonly id: string;
  readonly format: LevelFormat<Level>;
}

const shelves: Map<string, Shelf<unknown>> = new Map();

/** A game's levels as their files stand now, or stood when last good. A new map only if a level changed. */
export function levelsOf<Level>(game: HasLevels<Level>): Levels<Level> {
  return shelfOf(game).items;
}

export function levelFaultsOf(game: HasLevels<unknown>): readonly Fault[] {
  return shelfOf(game).faults;
}

function shelfOf<Level>({ id, format }: HasLevels<Level>): Shelf<Level> {
  const shelf = (shelves.get(id) as Shelf<Level> | undefined) ?? levelShelf(id, format);
  shelves.set(id, shelf);
  shelf.update(levelFiles.value.filter(({ path }) => path.startsWith(levelFolder(id))));
  return shelf;
}
