import { loadSprites } from "#content/sprites";
import { CARDS } from "#games/cards";
import { schemeWorn, sheetsInScheme } from "#games/colour-schemes";
import { loadedGames, whenLoaded } from "#games/parts";
import type { Services } from "../services";

/** Puts the sprites into the atlas as their files stand, with the player's in the chosen colours. */
export function refreshSprites({ atlas, profile }: Services): void {
  const { sheets } = loadSprites();
  const worn = loadedGames().flatMap((game) => {
    const scheme = schemeWorn(game, profile);
    return scheme ? sheetsInScheme(game, scheme, sheets) : [];
  });
  atlas.replace(new Map([...sheets, ...worn]));
}

/** Keeps the atlas in the chosen colours. Replacing it is slow, so that waits for a change of them. */
export function followSchemes(services: Services): void {
  const { profile } = services;
  const chosen = (): string =>
    loadedGames()
      .flatMap((game) => {
        const scheme = schemeWorn(game, profile);
        return scheme ? `${game.id}/${scheme.id}` : [];
      })
      .join();
  let shown = chosen();

  const follow = (): void => {
    const before = shown;
    shown = chosen();
    if (shown !== before) refreshSprites(services);
  };
  profile.onChange(follow);
  for (const { id } of CARDS) whenLoaded(id, follow);
}
