export interface TextFile {
  /** As it should be shown to the person who wrote the file. */
  readonly path: string;
  readonly text: string;
}

export interface Fault {
  readonly path: string;
  /** From 1. A fault of the whole file is put on line 1. */
  readonly line: number;
  readonly cause: string;
  /** The line itself. */
  readonly source: string;
}

export function describeFault({ path, line, cause }: Fault): string {
  return `${path}:${line}: ${cause}`;
}

/** Everything that is wrong with some text files. */
export class FaultError extends Error {
  constructor(readonly faults: readonly Fault[]) {
    super(faults.map(describeFault).join("\n"));
  }
}

export function fileFault(file: Pick<TextFile, "path">, cause: string): Fault {
  return { path: file.path, line: 1, cause, source: "" };
}

export function throwIfAny(faults: readonly Fault[]): void {
  if (faults.length > 0) throw new FaultError(faults);
}

/** Runs `read`, and adds its faults to the list instead of letting them through. */
export function collectFaults<T>(faults: Fault[], read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    for (const fault of error.faults) faults.push(fault);
    return undefined;
  }
}
