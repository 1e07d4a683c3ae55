import { reasonOf } from "#storage/key-value-store";
import { notify } from "#ui/notices";

/** Waits for storage. If it fails, tells the player what was not done and why. */
export function tryStorage<T>(notDone: string, work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: unknown) => void notify(`${notDone}: ${reasonOf(error)}.`, "trouble"));
}
