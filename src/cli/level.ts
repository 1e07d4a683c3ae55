import { dirname } from "node:path";
import { type Game, outcomeOf, playOut, startGame } from "../games/game";
import { gameOfFile, strangerFault } from "../games/registry";
import { collectFaults, type Fault, type TextFile, throwIfAny } from "../levels/faults";
import type { LevelFiles } from "../levels/level-format";
import type { Difficulty, GameSetup } from "../model/setup";
import { seconds, TICKS_PER_SECOND } from "../model/units";
import { readTextFiles } from "./disk";
import { Refusal } from "./refusal";

const SOLVING_TICKS: number = seconds(20 * 60);

interface Flags {
  readonly json?: boolean;
  readonly solve?: boolean;
  readonly difficulty: Difficulty;
}

interface Found {
  readonly game: Game;
  readonly files: LevelFiles;
}

export function checkLevels(paths: readonly string[], flags: Flags): void {
  const faults: Fault[] = [];
  const found = findLevels(paths, faults);
  const levels = found.map(({ game, files }) => collectFaults(faults, () => game.format.read(files)));
  throwIfAny(faults);
  if (found.length === 0) throw new Refusal(`there is no .txt file in ${paths.join(", ")}`);

  for (const [index, { game, files }] of found.entries()) {
    const { text, json } = game.format.draw(levels[index]);
    const attempt = flags.solve ? solve(game, levels[index], flags.difficulty) : undefined;
    const path =
      found.length === 1 ? undefined : game.format.isFolder ? dirname(files[0].path) : files[0].path;

    if (flags.json) console.log(JSON.stringify({ path, ...json, ...attempt }));
    else console.log([path, text, attempt?.verdict].filter((part) => part !== undefined).join("\n"));
    if (attempt?.solved === false) process.exitCode = 1;
  }
}

/** Files named one by one make one level wherever they lie; files found in folders, one level a folder. */
function findLevels(paths: readonly string[], faults: Fault[]): Found[] {
  const found = new Map<string, Found>();
  const strangers: TextFile[] = [];

  for (const path of new Set(paths)) {
    for (const file of collectFaults(faults, () => readTextFiles(path)) ?? []) {
      const game = gameOfFile(file);
      const folder = file.path === path ? "" : dirname(file.path);
      const key = game?.format.isFolder ? folder : file.path;
      const others = found.get(key)?.files;

      if (game) found.set(key, { game, files: others ? [...others, file] : [file] });
      else strangers.push(file);
    }
  }

  // A stranger beside a folder's other files is for that level's reader to judge, as it is in the game.
  for (const file of strangers) {
    const key = paths.includes(file.path) ? "" : dirname(file.path);
    const level = found.get(key);
    if (level) found.set(key, { ...level, files: [...level.files, file] });
    else faults.push(strangerFault(file));
  }
  return [...found.values()];
}

function solve(game: Game, level: unknown, difficulty: Difficulty): { solved: boolean; verdict: string } {
  const setup: GameSetup = {
    mode: game.id,
    difficulty,
    seed: "1",
    level: "own",
    options: { singleLevel: true },
  };
  const model = playOut(startGame(game, setup, new Map([["own", level]]), "autopilot"), SOLVING_TICKS);
  const time = `${Math.round(model.state.tick / TICKS_PER_SECOND)} s`;

  // Between two equal autopilots either may win: what counts is that the match ends.
  if (game.opponent && outcomeOf(model) !== "running")
    return { solved: true, verdict: `Two autopilots played a match to its end in ${time}.` };
  if (outcomeOf(model) === "won")
    return { solved: true, verdict: `The autopilot reached the end in ${time}.` };
  const where = game.whereStuck?.(model.state);
  return {
    solved: false,
    verdict: where ? `The autopilot got stuck at ${where}.` : `The autopilot had not won after ${time}.`,
  };
}
