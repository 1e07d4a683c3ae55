import { registerSW } from "virtual:pwa-register";
import { Live } from "#content/live";
import { button } from "#ui/widgets";

interface Offer {
  readonly label: string;
  readonly description: string;
  accept(): void;
}

/** A way to load the page anew, once there is a reason to. */
const offer: Live<Offer | null> = new Live<Offer | null>(null);

function offerUpdate(accept: () => void): void {
  offer.set({ label: "Update", description: "Update to the new version", accept });
}

/** An update that is on offer reloads too. */
export function offerReload(): void {
  const accept = (): void => location.reload();
  if (!offer.value) offer.set({ label: "Reload", description: "Reload the page", accept });
}

/** Keeps the game for offline play. A new build waits until this tab's player asks for it. */
export function keepOffline(): void {
  if (!("serviceWorker" in navigator)) return;

  let isAsked = false;
  const install = registerSW({
    onNeedRefresh: (): void =>
      offerUpdate(() => {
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
    else if (hasWorker) offerUpdate(() => location.reload());
    hasWorker = true;
  });
}

/** The menu's button, hidden until there is something to offer. */
export function updateOffer(signal: AbortSignal): HTMLElement {
  const node = button("", () => offer.value?.accept(), { class: "offer" });
  const show = (): void => {
    node.hidden = offer.value === null;
    node.textContent = offer.value?.label ?? "";
    node.ariaLabel = offer.value?.description ?? null;
  };

  signal.addEventListener("abort", offer.subscribe(show));
  show();
  return node;
}
