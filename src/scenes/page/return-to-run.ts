import type { Services } from "../services";

const KEY = "farside-arcade-run";

/** The tab's storage may be blocked, and then a reload leads to the menu's Continue instead. */
function inTab<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}

/** The run that this tab was playing, if the page was reloaded or restored and not opened by a link. */
export function runBeforeReload(): string | undefined {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isReturn = visit?.type !== "navigate" || (document as { wasDiscarded?: boolean }).wasDiscarded;
  return (isReturn && inTab((storage) => storage.getItem(KEY))) || undefined;
}

/** Returns what to call once a frame. */
export function rememberRun(services: Services): () => void {
  let noted: string | undefined;

  return (): void => {
    const id = services.match?.isContinuable ? services.match.runId : "";
    if (id !== noted) inTab((storage) => storage.setItem(KEY, id));
    noted = id;
  };
}
