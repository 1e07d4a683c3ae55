import { cabinetOf } from "../../games/cabinets";
import { optionSetting } from "../../games/preferences";
import { GAMES } from "../../games/registry";
import * as settings from "../../storage/settings";
import { type Child, element } from "../../ui/element";
import { slider, stepper, toggle } from "../../ui/widgets";
import type { Arcade } from "../arcade";
import { setFullscreen } from "../page/fullscreen";

export function generalPage(arcade: Arcade, signal: AbortSignal): Child[] {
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
    percentRow(arcade, "Master volume", settings.MASTER_VOLUME),
    percentRow(arcade, "Music volume", settings.MUSIC_VOLUME),
    percentRow(arcade, "Effects volume", settings.EFFECTS_VOLUME),
    element("h2", {}, "Picture"),
    switchRow(arcade, "Screen shake", settings.SHAKE),
    switchRow(arcade, "Flashes", settings.FLASHES),
    document.fullscreenEnabled && fullscreen,
  ];
}

export function assistsPage(arcade: Arcade): Child[] {
  return [
    element("h2", {}, "Play"),
    switchRow(arcade, "Auto-fire", settings.AUTO_FIRE),
    percentRow(arcade, "Game speed", settings.GAME_SPEED),
    percentRow(arcade, "Touch control size", settings.TOUCH_SIZE),
    element("h2", {}, "Sight"),
    switchRow(arcade, "Dimmed backdrop", settings.DIM_BACKDROP),
    switchRow(arcade, "High-contrast bullets", settings.HIGH_CONTRAST),
    element("p", { class: "hint" }, "A game played below full speed is not ranked."),
  ];
}

export function gamesPage(arcade: Arcade): Child[] {
  return GAMES.flatMap((game) => {
    const { options } = cabinetOf(game);
    const rows = (options?.rows ?? []).map((row) => {
      const setting = optionSetting(game, row);
      return stepper(row.label, row.choices, arcade.profile.get(setting), (value) =>
        arcade.set(setting, value),
      );
    });
    return options ? [element("h2", {}, options.heading), ...rows] : [];
  });
}

function switchRow(arcade: Arcade, label: string, setting: settings.Setting<boolean>): HTMLElement {
  return toggle(label, arcade.profile.get(setting), (isOn) => arcade.set(setting, isOn));
}

function percentRow(arcade: Arcade, label: string, setting: settings.Percent): HTMLElement {
  return slider(label, setting.range, arcade.profile.get(setting), (value) => arcade.set(setting, value));
}
