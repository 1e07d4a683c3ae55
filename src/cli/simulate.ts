import { join, relative, sep } from "node:path";
import * as v from "valibot";
import type { Skill } from "#engine/bot/skill";
import { throwIfAny } from "#engine/formats/errors";
import { levelCache, levelFolder } from "#engine/formats/level-cache";
import { quote, suggest } from "#engine/formats/line";
import type { Levels } from "#engine/model/mode";
import type { Difficulty, GameSetup, OptionValue } from "#engine/model/setup";
import { seconds } from "#engine/model/units";
import { type Game, outcomeOf, playOut, startGame, startingPoints } from "#games/game";
import { schemaOf } from "#games/link-options";
import { findGame } from "#games/registry";
import { PACKAGE_ROOT, readTextFiles } from "./disk";
import { UsageError } from "./usage-error";

export const AN_HOUR: number = seconds(3600);

interface Request {
  readonly mode: string;
  readonly level?: string;
  readonly difficulty: Difficulty;
  readonly seed: string;
  readonly ticks: number;
  readonly skill: Skill;
  readonly variant?: string;
  readonly ship?: string;
  readonly players?: string;
}

export function simulate({ mode, level, difficulty, seed, ticks, skill, ...flags }: Request): void {
  const game = findGame(mode) as Game;
  const levels = installedLevels(game);
  const known = startingPoints(game, levels);
  const start = level?.toLowerCase() ?? null;
  if (start !== null && !known.includes(start)) {
    throw new UsageError(`${mode} has no level ${quote(start)}: ${suggest(start, known)}`);
  }

  const options = { ...optionsOf(game, flags), singleLevel: start !== null };
  const setup: GameSetup = { mode, difficulty, seed, level: start, options };
  const model = playOut(startGame(game, setup, levels, skill), ticks);
  const { score } = model.getStatus();
  const { cleared } = game.mode.getCounts(model.state);
  console.log(
    JSON.stringify({
      outcome: outcomeOf(model),
      ticks: model.state.tick,
      score,
      cleared,
      hash: model.hash(),
    }),
  );
}

function optionsOf(game: Game, flags: Readonly<Record<string, string>>): Record<string, OptionValue> {
  const read = (name: string, text: string): OptionValue => {
    const option = game.linkOptions?.[name];
    if (!option) throw new UsageError(`${game.id} takes no --${name}`);

    const result = v.safeParse(schemaOf(option), text);
    if (!result.success) throw new UsageError(`--${name} ${quote(text)} ${result.issues[0].message}`);
    return result.output;
  };
  return Object.fromEntries(Object.entries(flags).map(([name, text]) => [name, read(name, text)]));
}

/** Read from disk at each run, so that a designer's edits count without a build. */
function installedLevels(game: Game): Levels<unknown> {
  const cache = levelCache(game.id, game.format);
  const files = readTextFiles(join(PACKAGE_ROOT, levelFolder(game.id)));
  cache.update(
    files.map(({ path, text }) => ({ path: relative(PACKAGE_ROOT, path).replaceAll(sep, "/"), text })),
  );

  throwIfAny(cache.errors);
  if (cache.items.size === 0) throw new UsageError(`${levelFolder(game.id)} has no levels`);
  return cache.items;
}
