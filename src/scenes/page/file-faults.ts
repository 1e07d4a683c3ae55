import { describeFault, type Fault } from "../../levels/faults";
import { showFaults } from "../../ui/fault-panel";

const faultsByOrigin: Map<string, readonly Fault[]> = new Map();

/** Shows the faults of the player's own files, or of the project's, without clearing the other's. */
export function showFileFaults(origin: "own" | "project", faults: readonly Fault[]): void {
  faultsByOrigin.set(origin, faults);
  showFaults(
    [...faultsByOrigin.values()]
      .flat()
      .map((fault) => ({ message: describeFault(fault), source: fault.source })),
  );
}
