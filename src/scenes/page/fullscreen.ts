import { FULLSCREEN } from "#storage/settings";
import { notify } from "#ui/notices";
import type { Services } from "../services";

export async function setFullscreen(isOn: boolean): Promise<void> {
  try {
    if (isOn) await document.documentElement.requestFullscreen();
    else if (document.fullscreenElement) await document.exitFullscreen();
  } catch {
    notify("The browser only goes fullscreen on a key press, a click or a tap.", "trouble");
  }
}

/** Stores each change. A page cannot open in fullscreen, so a stored "on" waits for the first key or click. */
export function rememberFullscreen(services: Services): void {
  document.addEventListener("fullscreenchange", () =>
    services.set(FULLSCREEN, document.fullscreenElement !== null),
  );

  const restore = (): void => {
    const isWanted =
      services.profile.get(FULLSCREEN) && document.fullscreenEnabled && !document.fullscreenElement;
    if (isWanted && navigator.userActivation.isActive) void setFullscreen(true);
  };
  addEventListener("keydown", ({ code }) => code !== "Escape" && restore());
  addEventListener("click", restore);
}
