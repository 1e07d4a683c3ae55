import Phaser from "phaser";

export interface Interruptions {
  pause(): void;
  /** The window has lost or regained the player's attention. */
  setAway(isAway: boolean): void;
}

/** All that stops a game besides its own pause control. Phaser itself pauses for none of it. */
export function watchForInterruptions(
  { pause, setAway }: Interruptions,
  renderer: Phaser.Events.EventEmitter,
  signal: AbortSignal,
): void {
  const options = { signal };

  addEventListener("keydown", ({ code, repeat }) => code === "Escape" && !repeat && pause(), options);
  // In fullscreen the browser keeps Esc for itself.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || pause(), options);

  addEventListener("blur", () => setAway(true), options);
  addEventListener("focus", () => setAway(false), options);
  document.addEventListener(
    "visibilitychange",
    () => setAway(document.hidden || !document.hasFocus()),
    options,
  );

  renderer.on(Phaser.Renderer.Events.LOSE_WEBGL, pause);
  signal.addEventListener("abort", () => renderer.off(Phaser.Renderer.Events.LOSE_WEBGL, pause));
}
