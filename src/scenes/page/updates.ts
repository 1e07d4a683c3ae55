import { registerSW } from "virtual:pwa-register";
import { Live } from "#content/live";
import { button } from "#ui/widgets";

/** How to switch to a newer build, once one is waiting. */
const update: Live<(() => void) | null> = new Live<(() => void) | null>(null);

/** Keeps the game for offline play. A new build waits until this tab's player asks for it. */
export function keepOffline(): void {
  if (!("serviceWorker" in navigator)) return;

  let isAsked = false;
  const install = registerSW({
    onNeedRefresh: (): void =>
      update.set(() => {
        isAsked = true;
        void install();
      }),
    // The library tells of a switch only in a tab that had a worker when it loaded, so we listen ourselves.
    onNeedReload: (): void => {},
  });

  let hasWorker = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (isAsked) location.reload();
    // Another tab has switched. This one could be in mid-run, so it only reloads from its own menu.
    else if (hasWorker) update.set(() => location.reload());
    hasWorker = true;
  });
}

/** The menu's button, hidden until there is something to update to. */
export function updateOffer(signal: AbortSignal): HTMLElement {
  const offer = button("Update", () => update.value?.(), {
    class: "offer",
    "aria-label": "Update to the new version",
  });
  const show = (): void => {
    offer.hidden = update.value === null;
  };

  signal.addEventListener("abort", update.subscribe(show));
  show();
  return offer;
}
