import { dirname } from "node:path";
import { collectErrors, type FileError, throwIfAny } from "#engine/formats/errors";
import type { Difficulty } from "#engine/model/setup";
import { findLevels } from "./find-levels";
import { solve } from "./solve";
import { UsageError } from "./usage-error";

interface Flags {
  readonly json?: boolean;
  readonly solve?: boolean;
  readonly difficulty: Difficulty;
}

export function checkLevels(paths: readonly string[], flags: Flags): void {
  const errors: FileError[] = [];
  const found = findLevels(paths, errors);
  const levels = found.map(({ game, files }) => collectErrors(errors, () => game.format.read(files)));
  throwIfAny(errors);
  if (found.length === 0) throw new UsageError(`there is no .txt file in ${paths.join(", ")}`);

  for (const [index, { game, files }] of found.entries()) {
    const { text, json } = game.format.draw(levels[index]);
    const verdict = flags.solve ? solve(game, levels[index], flags.difficulty) : undefined;
    const attempt = verdict && { solved: !verdict.failure, verdict: verdict.summary };
    const path =
      found.length === 1 ? undefined : game.format.isFolder ? dirname(files[0].path) : files[0].path;

    if (flags.json) console.log(JSON.stringify({ path, ...json, ...attempt }));
    else console.log([path, text, attempt?.verdict].filter((part) => part !== undefined).join("\n"));
    if (attempt?.solved === false) process.exitCode = 1;
  }
}
