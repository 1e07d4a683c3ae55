// A splitter leaves two mites in its place, which dive. A lance or a blast leaves nothing.

import { emit } from "#engine/model/world";
import type { Invaders } from "../../state";
import { type Alien, createAlien, enlist } from "../aliens";

/** From the splitter's middle to each mite's, in pixels. */
const PARTING = 8;

export function split(game: Invaders, splitter: Alien): void {
  const { x, y, slot, flight } = splitter;
  const mites = [-PARTING, PARTING].map((offset) => ({
    ...createAlien(
      { species: "mite", slot: { x: slot.x + offset, y: slot.y } },
      { x: x + offset, y },
      game.tick,
    ),
    flight: flight && { ...flight },
  }));

  enlist(game, mites);
  emit(game, "split", splitter);
}
