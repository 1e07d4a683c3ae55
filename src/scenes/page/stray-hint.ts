import type { StrayPresses } from "#engine/input/stray-presses";
import { notify } from "#ui/notices";

const PRESSES_BEFORE_HINT = 4;

/** Dims what cannot be pressed yet, and tells a player who keeps trying why. Returns what to call once a frame. */
export function showStrayPresses(strays: StrayPresses): () => void {
  let wasSettling = false;
  let told = 0;

  return (): void => {
    const isSettling = strays.isStillPlaying(performance.now());
    if (isSettling !== wasSettling) document.documentElement.toggleAttribute("data-settling", isSettling);
    wasSettling = isSettling;

    if (strays.count >= PRESSES_BEFORE_HINT && strays.count !== told)
      notify("Let go for a moment, then choose.");
    told = strays.count;
  };
}
