import { describeError, type FileError } from "#engine/formats/errors";
import { showErrors } from "#ui/error-panel";

const errorsByOrigin: Map<string, readonly FileError[]> = new Map();

/** Shows the faults of the player's own files, or of the project's, without clearing the other's. */
export function showFileErrors(origin: "own" | "project", errors: readonly FileError[]): void {
  errorsByOrigin.set(origin, errors);
  showErrors(
    [...errorsByOrigin.values()]
      .flat()
      .map((error) => ({ message: describeError(error), source: error.source })),
  );
}
