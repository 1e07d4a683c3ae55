// The solver's thread. It drops the level in hand as soon as another comes.

import type { Verdict } from "#engine/editor/game-editor";
import type { FileError } from "#engine/formats/errors";
import type { LevelFiles } from "#engine/formats/level-format";
import { nextTask } from "#engine/next-task";
import type { Game } from "#games/game";
import { findGame } from "#games/registry";
import { solveLevel } from "#games/solver";

/** The files have no error. A job without any only ends the one before. */
export interface SolverJob {
  readonly id: number;
  readonly mode: string;
  readonly files?: LevelFiles;
}

export interface SolverNews {
  readonly warnings?: readonly FileError[];
  readonly progress?: number;
  readonly verdict?: Verdict;
}

/** It works for so long, and then reports and looks for a newer job. */
const SLICE_MS = 50;

let latest = 0;

self.onmessage = ({ data }: MessageEvent<SolverJob>): void => {
  latest = data.id;
  solve(data).catch(reportError);
};

async function solve({ id, mode, files }: SolverJob): Promise<void> {
  if (!files) return;
  const tell = (news: SolverNews): void => self.postMessage({ id, news });
  const game = findGame(mode) as Game;
  const warnings: FileError[] = [];
  const solving = solveLevel(game, game.format.read(files, warnings));
  tell({ warnings });

  let sliceEnd = performance.now() + SLICE_MS;
  let step = solving.next();
  for (; !step.done; step = solving.next()) {
    if (performance.now() < sliceEnd) continue;
    tell({ progress: step.value.fraction });
    await nextTask();
    if (id !== latest) return;
    sliceEnd = performance.now() + SLICE_MS;
  }

  const { failure, summary: text, route, relics } = step.value;
  const missed = relics.filter(({ isReachable }) => !isReachable);
  tell({ verdict: { isSolved: !failure, text, route, failedAt: failure?.at, missed } });
}
