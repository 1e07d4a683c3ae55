import type { TextFile } from "../formats/errors";

/** A file, told by how it differs from the one that has its path now. */
interface Patch {
  readonly path: string;
  /** How many characters are the same at the start, and at the end. */
  readonly head: number;
  readonly tail: number;
  readonly middle: string;
}

/** Some files and all that they have been. Only differences are kept, so there need be no limit. */
export class EditHistory {
  private readonly past: Patch[][] = [];
  private readonly future: Patch[][] = [];
  private gesture: unknown;

  constructor(public files: readonly TextFile[]) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes in a row with the same `gesture` are undone as one. Returns false if nothing changed. */
  change(files: readonly TextFile[], gesture?: unknown): boolean {
    if (areSameFiles(files, this.files)) return false;

    const goesOn = gesture !== undefined && gesture === this.gesture;
    const before = goesOn ? apply(this.past.pop() ?? [], this.files) : this.files;
    const isBackAtStart = areSameFiles(files, before);
    if (!isBackAtStart) this.past.push(patchesTo(before, files));

    this.future.length = 0;
    this.files = files;
    this.gesture = isBackAtStart ? undefined : gesture;
    return true;
  }

  undo(): boolean {
    return this.travel(this.past, this.future);
  }

  redo(): boolean {
    return this.travel(this.future, this.past);
  }

  private travel(from: Patch[][], to: Patch[][]): boolean {
    const patches = from.pop();
    if (!patches) return false;

    const files = apply(patches, this.files);
    to.push(patchesTo(this.files, files));
    this.files = files;
    this.gesture = undefined;
    return true;
  }
}

export function areSameFiles(some: readonly TextFile[], others: readonly TextFile[]): boolean {
  return some.length === others.length && some.every(({ path, text }) => text === find(others, path)?.text);
}

function find(files: readonly TextFile[], path: string): TextFile | undefined {
  return files.find((file) => file.path === path);
}

function patchesTo(wanted: readonly TextFile[], present: readonly TextFile[]): Patch[] {
  return wanted.map(({ path, text }) => {
    const base = find(present, path)?.text ?? "";
    const most = Math.min(text.length, base.length);
    let head = text === base ? most : 0;
    let tail = 0;
    while (head < most && text[head] === base[head]) head++;
    while (head + tail < most && text[text.length - 1 - tail] === base[base.length - 1 - tail]) tail++;

    // A mere slice would keep the whole text in memory.
    return { path, head, tail, middle: structuredClone(text.slice(head, text.length - tail)) };
  });
}

function apply(patches: readonly Patch[], present: readonly TextFile[]): TextFile[] {
  return patches.map(({ path, head, tail, middle }) => {
    const base = find(present, path)?.text ?? "";
    return { path, text: base.slice(0, head) + middle + base.slice(base.length - tail) };
  });
}
