// The page starts with the logo and the menu alone. A game comes by `loadGame`, and all else by `loadRest`.

import { loadGames } from "#games/load";
import { notify, showBusy } from "#ui/notices";
import { offerReload } from "./page/updates";

/** A shorter wait passes without a word. */
const PATIENCE_MS = 400;

type Rest = typeof import("./rest");

let rest: Promise<Rest> | undefined;

/** Fetches every game, and the scenes and pages that need them all. */
export function loadRest(): Promise<Rest> {
  rest ??= Promise.all([import("./rest"), loadGames()]).then(([module]) => module);
  return rest;
}

/** Says that the page is loading, if that takes long enough to be noticed. */
export function withNotice<T>(loading: Promise<T>): Promise<T> {
  let dismiss: (() => void) | undefined;
  const timer = setTimeout(() => {
    dismiss = showBusy("Loading…");
  }, PATIENCE_MS);

  return loading.finally(() => {
    clearTimeout(timer);
    dismiss?.();
  });
}

/** Waits for code that the player has asked for. If it does not come, this says so and gives undefined. */
export function waitFor<T>(loading: Promise<T>): Promise<T | undefined> {
  return withNotice(loading).catch((error: unknown) => {
    console.error(error);
    return void tellOfFailedLoad();
  });
}

/** Browsers remember a failed import, and an update may have taken the file away, so only a reload can help. */
export function tellOfFailedLoad(): void {
  notify("Part of the game could not be loaded. Check the connection, and reload the page.", "trouble");
  offerReload();
}
