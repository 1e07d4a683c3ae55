import { controlsOn, MUTE_KEY } from "#engine/input/control-scheme";
import { keyName } from "#engine/input/key-names";
import { MUTED } from "#storage/settings";
import { isTextField } from "#ui/focus";
import { notify } from "#ui/notices";
import type { SceneController } from "../controller";
import type { Services } from "../services";

/** Long enough for a browser that does take a pad's press to have started its sound. */
const UNLOCKING_MS = 600;

export function listenForMuteKey(services: Services, controller: SceneController): void {
  addEventListener("keydown", ({ code, repeat, ctrlKey, metaKey, altKey }) => {
    if (code !== MUTE_KEY || repeat || ctrlKey || metaKey || altKey || isTextField(document.activeElement))
      return;

    const { match, profile } = services;
    const isPlaying = match && ["Gameplay", "Pause"].includes(controller.current);
    if (isPlaying && controlsOn(services.schemeOf(match), code).length > 0) return;

    services.set(MUTED, !profile.get(MUTED));
    services.audio.play("common.change");
    notify(profile.get(MUTED) ? `Sound off. ${keyName(MUTE_KEY)} turns it on.` : "Sound on.");
  });
}

/** Only some browsers let a pad's button start sound. Returns what to call once a frame. */
export function explainLockedSound({ gamepads, audio, profile }: Services): () => void {
  let isChecked = false;
  const check = (): void => {
    if (audio.isLocked && !profile.get(MUTED)) notify("For sound, press any key or click once.", "trouble");
  };

  return (): void => {
    if (isChecked || !gamepads.pads.some(({ pressed }) => pressed.length > 0)) return;
    isChecked = true;
    setTimeout(check, UNLOCKING_MS);
  };
}
