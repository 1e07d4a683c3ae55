import * as v from "valibot";
import { repainted } from "#engine/art/repaint";
import type { Sheet } from "#engine/art/sheet";
import type { Profile } from "#storage/profile";
import { type Setting, setting } from "#storage/settings";
import { isOpen, type Prize } from "./feats";
import type { Game } from "./game";
import { logbookOf } from "./logbook";
import { Figures } from "./logbook-figures";

/** Repaints the player's sprites: each palette letter of `from` becomes the one at its place in `to`. */
export interface ColourScheme extends Prize {
  readonly from: string;
  readonly to: string;
}

/** The id of a scheme, or "" for the game's own colours. */
export function schemeSetting({ id }: Game): Setting<string> {
  return setting(`${id}/scheme`, v.string(), "");
}

/** The chosen scheme, for as long as it is open. */
export function schemeWorn(game: Game, profile: Profile): ColourScheme | undefined {
  const { schemes, feats } = logbookOf(game);
  const chosen = schemes.find(({ id }) => id === profile.get(schemeSetting(game)));
  return chosen && isOpen(chosen, feats, new Figures(game.id, profile)) ? chosen : undefined;
}

/** The player's sheets of a game, in a scheme. */
export function sheetsInScheme(
  game: Game,
  { from, to }: ColourScheme,
  sheets: ReadonlyMap<string, Sheet>,
): [name: string, sheet: Sheet][] {
  const { playerSheets } = logbookOf(game);
  return [...sheets]
    .filter(([name]) => playerSheets.includes(name))
    .map(([name, sheet]) => [name, repainted(sheet, from, to)]);
}
