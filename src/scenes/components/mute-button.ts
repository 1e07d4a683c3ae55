import { MUTED } from "#storage/settings";
import { span } from "#ui/element";
import { button } from "#ui/widgets";
import type { Services } from "../services";

/** A speaker that turns all sound off and on. It follows the setting until `signal` aborts. */
export function muteButton(services: Services, signal: AbortSignal): HTMLElement {
  const { profile } = services;
  const mute = button(span("speaker"), () => services.set(MUTED, !profile.get(MUTED)), {
    class: "mute",
    title: "Mute (M)",
    "aria-label": "Mute",
  });
  const show = (): void => mute.setAttribute("aria-pressed", String(profile.get(MUTED)));

  profile.onChange(show, signal);
  show();
  return mute;
}
