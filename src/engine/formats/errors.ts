export interface TextFile {
  /** As it should be shown to the person who wrote the file. */
  readonly path: string;
  readonly text: string;
}

export interface FileError {
  readonly path: string;
  /** From 1. An error in the whole file is put on line 1. */
  readonly line: number;
  readonly cause: string;
  /** The line itself. */
  readonly source: string;
}

export function describeError({ path, line, cause }: FileError): string {
  return `${path}:${line}: ${cause}`;
}

/** Everything that is wrong with some text files. */
export class ParseError extends Error {
  constructor(readonly errors: readonly FileError[]) {
    super(errors.map(describeError).join("\n"));
  }
}

export function fileError(file: Pick<TextFile, "path">, cause: string): FileError {
  return { path: file.path, line: 1, cause, source: "" };
}

export function throwIfAny(errors: readonly FileError[]): void {
  if (errors.length > 0) throw new ParseError(errors);
}

/** Runs `read`, and adds its errors to the list instead of letting them through. */
export function collectErrors<T>(errors: FileError[], read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    for (const found of error.errors) errors.push(found);
    return undefined;
  }
}
