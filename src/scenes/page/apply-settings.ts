import { CURRENT_RULES } from "#games/current-rules";
import { setCurrentRules } from "#storage/current-rules";
import { CRT, DEAD_ZONE, EFFECTS_VOLUME, MASTER_VOLUME, MUSIC_VOLUME, MUTED } from "#storage/settings";
import { counted } from "#ui/format";
import { notify } from "#ui/notices";
import { followSchemes } from "../logbook/wear-schemes";
import type { Services } from "../services";
import { tryStorage } from "../try-storage";

/** The first scene waits this long for stored settings, and takes them up later if they are slower. */
const LONGEST_WAIT_MS = 2000;

/** Loads the player's settings, and keeps those that no scene reads in force. */
export async function loadSettings(services: Services): Promise<void> {
  const { profile, audio, gamepads } = services;
  const apply = (): void => {
    const fraction = (setting: typeof MASTER_VOLUME): number => profile.get(setting) / 100;
    audio.setVolumes({
      master: profile.get(MUTED) ? 0 : fraction(MASTER_VOLUME),
      music: fraction(MUSIC_VOLUME),
      effects: fraction(EFFECTS_VOLUME),
    });
    document.body.classList.toggle("crt", profile.get(CRT));
    gamepads.deadZone = fraction(DEAD_ZONE);
  };
  profile.onChange(apply);
  apply();
  followSchemes(services);

  setCurrentRules(CURRENT_RULES);
  // Another tab may have stored something meanwhile. A failure is told of at the first load, and at each save.
  addEventListener("focus", () => void profile.load().catch(() => {}));

  const loading = tryStorage(
    "You can play, but your settings and progress could not be read",
    profile.load(),
  ).then((unreadable) => {
    if (unreadable)
      notify(
        `${counted(unreadable, "stored record")} could not be read, and will be kept as found.`,
        "trouble",
      );
  });
  await Promise.race([loading, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
}
