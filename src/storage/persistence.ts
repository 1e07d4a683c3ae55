// A browser may erase a site's storage to make room, and Safari does after seven days without a visit.

/** "unknown" where the browser cannot be asked, as on an address that is not secure. */
export type Persistence = "granted" | "not-granted" | "unknown";

let hasAsked = false;
let isPutOff = false;
let isDue = false;

/** For when there is something to keep. Firefox puts the question to the player, so a visit asks only once. */
export function askOnceToPersist(): void {
  isDue = true;
  if (!hasAsked && !isPutOff) void askToPersist();
}

/** Keeps that question out of a game that is being played, until `signal` aborts. */
export function putOffAsking(signal: AbortSignal): void {
  isPutOff = true;
  signal.addEventListener("abort", () => {
    isPutOff = false;
    if (isDue) askOnceToPersist();
  });
}

export function askToPersist(): Promise<Persistence> {
  hasAsked = true;
  return answerOf(globalThis.navigator?.storage?.persist?.());
}

export function persistence(): Promise<Persistence> {
  return answerOf(navigator.storage?.persisted?.());
}

async function answerOf(asking: Promise<boolean> | undefined): Promise<Persistence> {
  const isGranted = await asking?.catch(() => undefined);
  if (isGranted === undefined) return "unknown";
  return isGranted ? "granted" : "not-granted";
}
