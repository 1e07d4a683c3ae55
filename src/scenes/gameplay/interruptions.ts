export interface Interruptions {
  pause(): void;
  /** The window has lost or regained the player's attention. */
  setAway(isAway: boolean): void;
}

/** All that stops a game besides its own pause control. Phaser itself pauses for none of it. */
export function watchForInterruptions({ pause, setAway }: Interruptions, signal: AbortSignal): void {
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
}

/** Pads send the system no sign of life, so the screen would dim in mid-game. */
export function keepScreenAwake(signal: AbortSignal): void {
  navigator.wakeLock?.request("screen").then(
    (lock) => {
      const release = (): void => void lock.release();
      if (signal.aborted) release();
      else signal.addEventListener("abort", release);
    },
    // A browser that is saving power refuses, and the game plays on.
    () => {},
  );
}
