import { EditHistory } from "#engine/editor/edit-history";
import type { GameEditor, Verdict } from "#engine/editor/game-editor";
import { collectErrors, type FileError, type TextFile } from "#engine/formats/errors";
import type { LevelFiles } from "#engine/formats/level-format";
import type { Vector } from "#engine/physics/vector";
import type { Game } from "#games/game";

/** A level that is being worked on. Its files are the truth; all else here is read from them. */
export class Draft {
  readonly history: EditHistory;
  /** From the last files that had no error. */
  level: unknown;
  errors: readonly FileError[] = [];
  warnings: readonly FileError[] = [];
  verdict: Verdict | undefined;
  trail: readonly Vector[] = [];

  constructor(
    readonly game: Game,
    readonly editor: GameEditor,
    files: LevelFiles,
  ) {
    this.history = new EditHistory(files);
    this.take(this.read(files));
    this.level ??= game.format.read(editor.starter);
  }

  get files(): LevelFiles {
    return this.history.files as LevelFiles;
  }

  /** Returns whether anything changed. */
  change(files: readonly TextFile[], gesture?: unknown): boolean {
    return this.history.change(files, gesture) && this.take(this.read(files));
  }

  /** Returns whether anything changed, or else the error for which the change was refused. */
  changeIfValid(files: readonly TextFile[], gesture?: unknown): boolean | FileError {
    const reading = this.read(files);
    return reading.errors[0] ?? (this.history.change(files, gesture) && this.take(reading));
  }

  travel(way: "undo" | "redo"): boolean {
    return this.history[way]() && this.take(this.read(this.files));
  }

  private read(files: readonly TextFile[]): Reading {
    const errors: FileError[] = [];
    return { errors, level: collectErrors(errors, () => this.game.format.read(files as LevelFiles)) };
  }

  private take({ level, errors }: Reading): true {
    this.level = level ?? this.level;
    this.errors = errors;
    this.warnings = [];
    this.verdict = undefined;
    return true;
  }
}

interface Reading {
  readonly level: unknown;
  readonly errors: readonly FileError[];
}
