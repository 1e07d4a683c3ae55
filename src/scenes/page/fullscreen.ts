import type Phaser from "phaser";
import { FULLSCREEN } from "#storage/settings";
import { notify } from "#ui/notices";
import type { Services } from "../services";

export function setFullscreen(scale: Phaser.Scale.ScaleManager, isOn: boolean): void {
  if (!isOn) scale.stopFullscreen();
  else if (navigator.userActivation.isActive) scale.startFullscreen();
  else notify("The browser only goes fullscreen on a key press, a click or a tap.", "trouble");
}

/** Stores each change. A page cannot open in fullscreen, so a stored "on" waits for the first key or click. */
export function rememberFullscreen(services: Services, scale: Phaser.Scale.ScaleManager): void {
  document.addEventListener("fullscreenchange", () => services.set(FULLSCREEN, scale.isFullscreen));

  const restore = (): void => {
    if (services.profile.get(FULLSCREEN) && navigator.userActivation.isActive) scale.startFullscreen();
  };
  addEventListener("keydown", ({ code }) => code !== "Escape" && restore());
  addEventListener("click", restore);
}
