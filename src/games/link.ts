import * as v from "valibot";
import { levelsOf } from "#content/levels";
import { BadLink } from "#engine/formats/bad-link";
import { quote } from "#engine/formats/line";
import { DIFFICULTIES, type GameSetup, type Options, type OptionValue } from "#engine/model/setup";
import { isTrial } from "#engine/model/time-trial";
import { type Game, startingPoints } from "./game";
import { oneOf, schemaOf } from "./link-options";
import type { DifficultyPreset } from "./presentation";
import { presentationOf } from "./presentations";
import { projectLevels } from "./project-levels";
import { findGame, GAMES } from "./registry";
import type { StartRequest } from "./start-request";

const LONGEST_SEED = 100;
const SWITCH: Readonly<Record<string, boolean>> = {
  "": true,
  "1": true,
  true: true,
  "0": false,
  false: false,
};

/** The request in a page's query, or null if it names no game. Parameters that are not ours are ignored. */
export function readLink(query: URLSearchParams): StartRequest | null {
  const read = <T>(name: string, schema: v.GenericSchema<string, T>): T | undefined =>
    readParameter(query, name, schema);

  const difficulty = read("difficulty", oneOf(DIFFICULTIES)) ?? "classic";
  const game = findGame(read("mode", oneOf(GAMES.map(({ id }) => id))) ?? "");
  if (!game) return null;

  const options: Record<string, OptionValue> = {};
  for (const name of GAMES.flatMap(({ linkOptions = {} }) => Object.keys(linkOptions))) {
    const option = game.linkOptions?.[name];
    const value = read(
      name,
      option ? schemaOf(option) : v.never(`is not for ${presentationOf(game).title}.`),
    );
    if (value !== undefined) options[name] = value;
  }

  const isOn = (name: string): boolean =>
    SWITCH[read(name, oneOf(Object.keys(SWITCH), "takes no value.")) ?? "0"] === true;
  const known = startingPoints(game, levelsOf(game));
  const asked = query.get("level")?.toLowerCase() ?? "";
  if (!known.includes(asked) && projectLevels(game).has(asked))
    throw new BadLink(`The level ${quote(asked)} cannot be read. It starts as soon as its files are mended.`);

  const level = read("level", oneOf(known));
  const seed = read("seed", v.pipe(v.string(), v.regex(SEED, `must have 1 to ${LONGEST_SEED} characters.`)));
  // A trial keeps its time, and opens nothing.
  const unstored =
    level && !isTrial(options)
      ? "Started from a link to a level"
      : "stress" in options
        ? "Started from a link to a test"
        : undefined;

  const preset = presetFor(game, difficulty, options);
  return { game, preset, seed, level, options, autopilot: isOn("autopilot"), debug: isOn("debug"), unstored };
}

/** The game and level that `?edit=` asks the editor to open, or null if the query has no `edit`. */
export function readEditLink(query: URLSearchParams): { game: Game; level: string | undefined } | null {
  const game = findGame(readParameter(query, "edit", oneOf(GAMES.map(({ id }) => id))) ?? "");
  return game ? { game, level: readParameter(query, "level", oneOf([...projectLevels(game).keys()])) } : null;
}

/** The query that plays the same game again. */
export function writeLink({ mode, difficulty, seed, level, options }: GameSetup): URLSearchParams {
  const query = new URLSearchParams({ mode, difficulty, seed, ...(level === null ? {} : { level }) });
  for (const name of Object.keys(findGame(mode)?.linkOptions ?? {}))
    if (name in options) query.set(name, String(options[name]));
  return query;
}

function readParameter<T>(
  query: URLSearchParams,
  name: string,
  schema: v.GenericSchema<string, T>,
): T | undefined {
  const text = query.get(name);
  if (text === null) return undefined;

  const result = v.safeParse(schema, text);
  if (!result.success) throw new BadLink(`The link's ${name} ${quote(text)} ${result.issues[0].message}`);
  return result.output;
}

const SEED: RegExp = new RegExp(`^.{1,${LONGEST_SEED}}$`, "su");

/** Of the presets whose options the link sets, the one that it sets most of, at its difficulty if there is one. */
function presetFor(game: Game, difficulty: string, options: Options): DifficultyPreset {
  const settingsOf = (preset: DifficultyPreset): [string, OptionValue][] =>
    Object.entries(preset.options ?? {});
  const fitting = presentationOf(game).presets.filter((preset) =>
    settingsOf(preset).every(([name, value]) => options[name] === value),
  );
  const most = Math.max(...fitting.map((preset) => settingsOf(preset).length));
  const closest = fitting.filter((preset) => settingsOf(preset).length === most);
  return closest.find((preset) => preset.difficulty === difficulty) ?? (closest[0] as DifficultyPreset);
}
