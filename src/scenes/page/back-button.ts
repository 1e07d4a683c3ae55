export interface Screens {
  /** How many steps back lead to the first screen. */
  readonly depth: number;
  stepBack(): void;
}

/**
 * Makes the browser's Back step through the screens, and leave the page only from the first. Returns what to call
 * once a frame. Entries are added on the way in, since browsers skip one that is added in answer to Back itself.
 */
export function followBackButton(screens: Screens): () => void {
  const depthInHistory = (): number => Number((history.state as { depth?: number } | null)?.depth ?? 0);
  let depth = depthInHistory();

  addEventListener("popstate", () => {
    // Following a link to a fragment also sends this event, but adds an entry with no state.
    const wentBack = history.state !== null && depthInHistory() < depth;
    depth = depthInHistory();
    if (!wentBack) return;

    // Entries are left over when a screen was closed by other means.
    if (screens.depth === 0) history.back();
    else screens.stepBack();
  });

  return (): void => {
    if (history.state === null) history.replaceState({ depth }, "");
    while (depth < screens.depth) history.pushState({ depth: ++depth }, "");
  };
}
