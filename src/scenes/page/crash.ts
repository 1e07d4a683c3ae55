import Phaser from "phaser";
import type { Gamepads } from "#engine/input/gamepads";
import { MenuInput } from "#engine/input/menu-input";
import { div, element, fill, layer } from "#ui/element";
import { focusFirst } from "#ui/focus";
import { footer, MOVE, SELECT } from "#ui/key-caps";
import { button } from "#ui/widgets";

/** Says what went wrong, in place of a frozen picture. */
export function showCrash(
  error: unknown,
  game: Phaser.Game,
  gamepads: Gamepads,
  leave: () => void,
  signal: AbortSignal,
): void {
  const update = (): void => input.update(game.loop.rawDelta);

  const screen = element(
    "section",
    { class: "screen centred crash", role: "alertdialog", "aria-label": "Something broke" },
    div(
      "panel",
      element("h1", {}, "Something broke"),
      element("p", {}, "The game met a fault and had to stop. Your stored scores are safe."),
      element("pre", {}, String(error).slice(0, 300)),
      div(
        "row",
        button("Back to the menu", leave),
        button("Reload the page", () => location.reload()),
      ),
    ),
    footer(MOVE, SELECT),
  );
  const input = new MenuInput(screen, gamepads, { Escape: leave }, signal);

  game.events.on(Phaser.Core.Events.POST_STEP, update);
  signal.addEventListener("abort", () => game.events.off(Phaser.Core.Events.POST_STEP, update));
  fill(layer("screens"), screen);
  focusFirst(screen);
}
