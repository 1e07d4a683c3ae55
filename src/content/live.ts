import type { TextFile } from "#engine/formats/errors";

/** A value that the dev server may replace while the game runs. */
export class Live<T> {
  private readonly listeners = new Set<() => void>();

  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }

  /** Returns the function that stops listening. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return (): boolean => this.listeners.delete(listener);
  }
}

/**
 * For a module that accepts its own hot updates. The first run makes the `Live` that everyone imports;
 * each later run puts its fresh value into that same one.
 */
export function live<T>(hot: ImportMeta["hot"], name: string, value: T): Live<T> {
  const kept: Record<string, Live<T>> = hot?.data ?? {};
  kept[name]?.set(value);
  kept[name] ??= new Live(value);
  return kept[name];
}

/** The result of a raw `import.meta.glob`, with paths from the project's root. */
export function textFiles(glob: Readonly<Record<string, string>>): TextFile[] {
  return Object.entries(glob).map(([path, text]) => ({ path: path.slice(1), text }));
}
