import type Phaser from "phaser";
import { optionSetting } from "#games/preferences";
import { presentationOf } from "#games/presentations";
import { GAMES } from "#games/registry";
import * as settings from "#storage/settings";
import { type Child, element } from "#ui/element";
import { slider, stepper, toggle } from "#ui/widgets";
import { setFullscreen } from "../page/fullscreen";
import type { Services } from "../services";

const LIGHT_CHOICES = [
  ["auto", "Auto"],
  ["on", "On"],
  ["off", "Off"],
] as const;

export function generalPage(
  services: Services,
  scale: Phaser.Scale.ScaleManager,
  signal: AbortSignal,
): Child[] {
  // These two can change from outside this page: by the M key, and by the browser.
  const mute = switchRow(services, "Mute", settings.MUTED);
  const fullscreen = toggle("Fullscreen", scale.isFullscreen, (isOn) => {
    setFullscreen(scale, isOn);
    show();
  });
  const show = (): void => {
    mute.setAttribute("aria-checked", String(services.profile.get(settings.MUTED)));
    fullscreen.setAttribute("aria-checked", String(scale.isFullscreen));
  };
  services.profile.onChange(show, signal);
  document.addEventListener("fullscreenchange", show, { signal });

  return [
    element("h2", {}, "Sound"),
    percentRow(services, "Master volume", settings.MASTER_VOLUME),
    percentRow(services, "Music volume", settings.MUSIC_VOLUME),
    percentRow(services, "Effects volume", settings.EFFECTS_VOLUME),
    mute,
    element("h2", {}, "Picture"),
    switchRow(services, "Screen shake", settings.SHAKE),
    switchRow(services, "Flashes", settings.FLASHES),
    stepper("Light", LIGHT_CHOICES, services.profile.get(settings.LIGHT), (value) =>
      services.set(settings.LIGHT, value),
    ),
    switchRow(services, "CRT look", settings.CRT),
    scale.fullscreen.available && fullscreen,
  ];
}

export function assistsPage(services: Services): Child[] {
  return [
    element("h2", {}, "Play"),
    switchRow(services, "Auto-fire", settings.AUTO_FIRE),
    percentRow(services, "Game speed", settings.GAME_SPEED),
    switchRow(services, "Open everything", settings.OPEN_EVERYTHING),
    percentRow(services, "Stick dead zone", settings.DEAD_ZONE),
    element("h2", {}, "Touch"),
    percentRow(services, "Touch control size", settings.TOUCH_SIZE),
    switchRow(services, "Left-handed", settings.LEFT_HANDED),
    switchRow(services, "Drag in boss fights", settings.DRAG_STEERING),
    element("h2", {}, "Sight"),
    switchRow(services, "Dimmed backdrop", settings.DIM_BACKDROP),
    switchRow(services, "High-contrast bullets", settings.HIGH_CONTRAST),
    element("p", { class: "hint" }, "A game played below full speed is not ranked."),
    element(
      "p",
      { class: "hint" },
      "Open everything offers all worlds, sectors, attacks and colours. Feats are still to be earned.",
    ),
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
