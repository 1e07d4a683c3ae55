import { collectErrors, type FileError, fileError, type TextFile } from "./errors";
import type { LevelFiles } from "./level-format";

interface Entry<Item> {
  readonly files: LevelFiles;
  /** From the last files that could be read, if any could. */
  readonly item: Item | undefined;
  readonly errors: readonly FileError[];
}

const DELETED = "the file was deleted or moved; what it held stays until the next save";

/** Things read from text files that change. A broken edit keeps the last good thing, and shows as errors. */
export class AssetCache<Item> {
  private entries = new Map<string, Entry<Item>>();
  /** The same map for as long as no thing in it changes. */
  items: ReadonlyMap<string, Item> = new Map();
  errors: readonly FileError[] = [];

  constructor(
    /** The name of the thing that a file belongs to. */
    private readonly nameOf: (path: string) => string,
    private readonly read: (files: LevelFiles) => Item,
  ) {}

  /** Takes the files as they are now, and reads only what changed. */
  update(files: readonly TextFile[]): void {
    const before = new Map(
      [...this.entries.values()].flatMap((entry) => entry.files).map((file) => [file.path, file]),
    );
    const paths = new Set(files.map(({ path }) => path));

    // Editors often save by deleting first, so a deletion alone changes nothing yet.
    if (files.every(({ path, text }) => before.get(path)?.text === text)) {
      const deleted = [...before.values()].filter(({ path }) => !paths.has(path));
      this.errors = [...deleted.map((file) => fileError(file, DELETED)), ...this.readingErrors()];
      return;
    }

    this.entries = new Map(this.group(files).map(([name, group]) => [name, this.entryFor(name, group)]));
    this.errors = this.readingErrors();

    const good = [...this.entries].flatMap(([name, { item }]) => (item ? [[name, item] as const] : []));
    const isNew =
      good.length !== this.items.size || good.some(([name, item]) => this.items.get(name) !== item);
    if (isNew) this.items = new Map(good);
  }

  private readingErrors(): FileError[] {
    return [...this.entries.values()].flatMap(({ errors }) => errors);
  }

  private group(files: readonly TextFile[]): [string, LevelFiles][] {
    const groups = new Map<string, LevelFiles>();
    for (const file of files) {
      const name = this.nameOf(file.path);
      const others = groups.get(name);
      groups.set(name, others ? [...others, file] : [file]);
    }
    return [...groups].sort(([a], [b]) => byName(a, b));
  }

  private entryFor(name: string, files: LevelFiles): Entry<Item> {
    const old = this.entries.get(name);
    const isSame = ({ path, text }: TextFile, index: number): boolean =>
      old?.files[index]?.path === path && old.files[index].text === text;
    if (old?.files.length === files.length && files.every(isSame)) return old;

    const errors: FileError[] = [];
    return { files, item: collectErrors(errors, () => this.read(files)) ?? old?.item, errors };
  }
}

/** Puts "wave-2" before "wave-10", the same way in every locale. */
export function byName(a: string, b: string): number {
  return a === b ? 0 : sortKey(a) < sortKey(b) ? -1 : 1;
}

function sortKey(name: string): string {
  return name.replace(/\d+/g, (digits) => digits.padStart(12, "0"));
}
