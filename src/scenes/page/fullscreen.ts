import type Phaser from "phaser";
import { FULLSCREEN } from "#storage/settings";
import { notify } from "#ui/notices";
import type { Services } from "../services";

export function setFullscreen(scale: Phaser.Scale.ScaleManager, isOn: boolean): void {
  if (!isOn) scale.stopFullscreen();
  else if (navigator.userActivation.isActive) scale.startFullscreen();
  else notify("The browser only goes fullscreen on a key press, a click or a tap.", "trouble");
}

/** Stores each change, whoever made it. */
export function rememberFullscreen(services: Services): void {
  document.addEventListener("fullscreenchange", () =>
    services.set(FULLSCREEN, document.fullscreenElement !== null),
  );
}

/** A page cannot open in fullscreen, so a stored "on" waits for the first key or click. */
export function restoreFullscreen({ profile }: Services, scale: Phaser.Scale.ScaleManager): void {
  const restore = (): void => {
    if (profile.get(FULLSCREEN) && navigator.userActivation.isActive) scale.startFullscreen();
  };
  addEventListener("keydown", ({ code }) => code !== "Escape" && restore());
  addEventListener("click", restore);
}
