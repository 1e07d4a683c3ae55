import { registerSW } from "virtual:pwa-register";
import { Live } from "#content/live";
import { button } from "#ui/widgets";

/** How to switch to a newer build, once one is waiting. */
const update: Live<(() => void) | null> = new Live<(() => void) | null>(null);

/** Keeps the game for offline play. A new build waits until this tab's player asks for it. */
export function keepOffline(): void {
  let isAsked = false;
  const install = registerSW({
    onNeedRefresh: (): void =>
      update.set(() => {
        isAsked = true;
        void install();
      }),
    // Another tab may have switched: this one could be in mid-run, so it only reloads from its own menu.
    onNeedReload: (): void => (isAsked ? location.reload() : update.set(() => location.reload())),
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
