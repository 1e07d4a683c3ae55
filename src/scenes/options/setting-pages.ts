import { optionSetting } from "#games/preferences";
import { presentationOf } from "#games/presentations";
import { GAMES } from "#games/registry";
import * as settings from "#storage/settings";
import { type Child, element } from "#ui/element";
import { slider, stepper, toggle } from "#ui/widgets";
import { setFullscreen } from "../page/fullscreen";
import type { Services } from "../services";

export function generalPage(services: Services, signal: AbortSignal): Child[] {
  const fullscreen = toggle(
    "Fullscreen",
    document.fullscreenElement !== null,
    (isOn) => void setFullscreen(isOn).then(showFullscreen),
  );
  const showFullscreen = (): void =>
    fullscreen.setAttribute("aria-checked", String(document.fullscreenElement !== null));
  document.addEventListener("fullscreenchange", showFullscreen, { signal });

  return [
    element("h2", {}, "Sound"),
    percentRow(services, "Master volume", settings.MASTER_VOLUME),
    percentRow(services, "Music volume", settings.MUSIC_VOLUME),
    percentRow(services, "Effects volume", settings.EFFECTS_VOLUME),
    element("h2", {}, "Picture"),
    switchRow(services, "Screen shake", settings.SHAKE),
    switchRow(services, "Flashes", settings.FLASHES),
    document.fullscreenEnabled && fullscreen,
  ];
}

export function assistsPage(services: Services): Child[] {
  return [
    element("h2", {}, "Play"),
    switchRow(services, "Auto-fire", settings.AUTO_FIRE),
    percentRow(services, "Game speed", settings.GAME_SPEED),
    percentRow(services, "Touch control size", settings.TOUCH_SIZE),
    element("h2", {}, "Sight"),
    switchRow(services, "Dimmed backdrop", settings.DIM_BACKDROP),
    switchRow(services, "High-contrast bullets", settings.HIGH_CONTRAST),
    element("p", { class: "hint" }, "A game played below full speed is not ranked."),
  ];
}

export function gamesPage(services: Services): Child[] {
  return GAMES.flatMap((game) => {
    const { options } = presentationOf(game);
    const rows = (options?.rows ?? []).map((row) => {
      const setting = optionSetting(game, row);
      return stepper(row.label, row.choices, services.profile.get(setting), (value) =>
        services.set(setting, value),
      );
    });
    return options ? [element("h2", {}, options.heading), ...rows] : [];
  });
}

function switchRow(services: Services, label: string, setting: settings.Setting<boolean>): HTMLElement {
  return toggle(label, services.profile.get(setting), (isOn) => services.set(setting, isOn));
}

function percentRow(services: Services, label: string, setting: settings.Percent): HTMLElement {
  return slider(label, setting.range, services.profile.get(setting), (value) => services.set(setting, value));
}
