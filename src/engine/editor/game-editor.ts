// How a game plugs into the editor: `src/games/<id>/editor/editor.ts` exports a `GameEditor` named `editor`.
//
// The frame owns the files, undo, the text pane, the view, trying the level, the solver, saving and sharing.
// A game draws its level, and turns gestures into edits of the text (see `formats/line-edits.ts`). It keeps no
// copy of the level: after every change, from wherever it came, `refresh` is called and the host has the news.

import type { FileError, TextFile } from "../formats/errors";
import type { LevelFiles } from "../formats/level-format";
import type { Box, Vector } from "../physics/vector";
import type { Paint, Painter } from "../render/painter";

export interface GameEditor<Level = unknown> {
  /** What a new level starts as. It must be a good level. */
  readonly starter: LevelFiles;
  /** A few short lines for a first visit. The frame adds its own, on playing and undoing. */
  readonly hints: readonly string[];
  /** Called for each level that is opened. */
  open(host: EditorHost<Level>): Workbench<Level>;
}

/** What the frame offers. Read its values when they are needed: they change. */
export interface EditorHost<Level = unknown> {
  readonly files: LevelFiles;
  /** As the files were when they last had no error; if they never were so, the starter. */
  readonly level: Level;
  readonly errors: readonly FileError[];
  /** These and the verdict come a moment after each change, with no `refresh`. */
  readonly warnings: readonly FileError[];
  readonly verdict: Verdict | undefined;
  /** Where the player went in the last try. */
  readonly trail: readonly Vector[];
  readonly view: EditorView;

  /** Changes in a row with the same `gesture`, such as the object of a drag or a field, are undone as one. */
  change(files: readonly TextFile[], gesture?: unknown): void;
  /** The same, but if the files would have an error it changes nothing, says why and returns false. */
  changeIfValid(files: readonly TextFile[], gesture?: unknown): boolean;
  /** Brings a line into view in the text pane, if that is open. */
  showLine(path: string, line: number): void;

  /** Puts a line of help under the picture. A control's `title` shows there too, on hover and focus. */
  say(text: string): void;
  /** Such as "editor.paint", from `assets/sounds/`. Widgets make their own. */
  sound(name: string, pitch?: number): void;
  sizeOf(sheet: string): Pick<Box, "width" | "height">;
  /** A small canvas for among the HTML, painted every frame; or only once, if `isStill`. */
  picture(width: number, height: number, paint: Paint, isStill?: boolean): HTMLCanvasElement;
  /** Opens a panel over the editor, with a button that closes it. Returns what closes it. */
  dialog(title: string, ...content: readonly Node[]): () => void;
}

/** What the solver made of the level. */
export interface Verdict {
  readonly isSolved: boolean;
  /** One line. */
  readonly text: string;
  /** One line for each life. In the world's pixels, as is all below. */
  readonly route: readonly (readonly Vector[])[];
  readonly failedAt?: Vector;
  /** The relics, or the like, that it could not reach. */
  readonly missed: readonly Vector[];
}

/** The part of the world that is in view. */
export interface EditorView extends Readonly<Box> {
  /** CSS pixels to one of the world's. */
  readonly zoom: number;
  /** Where the mouse is, or the last touch was, or the arrow keys have led. Play starts from here. */
  readonly cursor: Vector | undefined;
  centreOn(point: Vector): void;
}

/** A press of the mouse, a finger, Enter or the pad's A. */
export interface Press extends Readonly<Vector> {
  /** The right button, which erases where that makes sense. */
  readonly isSecondary: boolean;
  readonly isTouch: boolean;
}

export interface Drag {
  move?(to: Vector): void;
  end?(): void;
}

/** One game's editor, open on one level. */
export interface Workbench<Level = unknown> {
  /** Buttons for the tool bar, made by `iconButton`. The frame adds those that zoom. */
  readonly tools?: readonly HTMLElement[];
  /** Beside the picture, or under it on a phone: a palette or a form. Its CSS may set its own width. */
  readonly panel: HTMLElement;
  /** Laid over the picture. Only the controls in it take presses. */
  readonly overlay?: HTMLElement;
  /** Under the picture, such as a strip of the whole level. */
  readonly footer?: HTMLElement;

  /** How far the view may roam, in the world's pixels. */
  bounds(): Box;
  /** Where the view opens, at the game's own scale. Without it, the view shows all of `bounds`. */
  home?(): Vector;
  /** How far an arrow key moves the cursor. */
  readonly step: Vector;

  /** The files have changed, or have just been opened. */
  refresh(): void;
  /** Each frame, fixed to the view, whose size is the painter's. `time` is in seconds. */
  backdrop?(painter: Painter, time: number): void;
  /** Each frame, in the world's pixels. */
  paint(painter: Painter, time: number): void;

  /** Returns how the drag goes on, or nothing to let it move the view. */
  press?(at: Press): Drag | undefined;
  /** By `KeyboardEvent.key` in lower case, as "b", "delete", "shift+arrowup" or "ctrl+c". Not W, A, S, D, M, P or T. */
  readonly keys?: Readonly<Record<string, () => void>>;
  /** Esc: drops a selection or the like. Returns false if there was none, and the editor then closes. */
  cancel?(): boolean;
  /** The caret is on this line in the text pane, or its error was clicked. */
  showLine?(path: string, line: number): void;
  /** The level to try, where that depends on the cursor. With no cursor, it is tried from its start. */
  levelToTry?(cursor: Vector): Level;
  /** For a game whose map is dealt by chance: the seed of the one that is shown, which a try then plays. */
  readonly seed?: string;
  /** For a game whose level names no start: moves the player of a try that is about to begin. */
  moveToCursor?(game: object, cursor: Vector): void;
}
