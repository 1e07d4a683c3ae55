import { levelsOf } from "#content/levels";
import { levelTimed } from "#engine/model/time-trial";
import type { World } from "#engine/model/world";
import type { Detail } from "#storage/records";
import type { Game } from "./game";
import { partsOf } from "./parts";

/** How a game words its records. Each game that needs one has a `score-details.ts`. */
export interface ScoreDetails<State extends World = World, Level = unknown> {
  /** What is kept with a score besides its result's facts, such as a build or a route. */
  ofRun?(state: State): Detail[];
  /** For a game that times its levels. The level is undefined if it is gone. */
  ofTime?(name: string, level: Level | undefined, ticks: number): Detail;
}

export function scoreDetailsOf({ id }: Game): ScoreDetails {
  return partsOf(id).scoreDetails ?? {};
}

/** A level's title and a time in it, as its game writes them. */
export function describeTime(game: Game, name: string, ticks: number): Detail {
  return (
    scoreDetailsOf(game).ofTime?.(name, levelsOf(game).get(levelTimed(name)), ticks) ?? [
      name,
      `${ticks} ticks`,
    ]
  );
}
