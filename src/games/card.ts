import type { Painter } from "#engine/render/painter";

/** All that the page knows of a game until its code has loaded. Each game has one in its `card.ts`. */
export interface GameCard {
  /** That of its `Game`. */
  readonly id: string;
  readonly title: string;
  /** At most two lines of 24 characters. */
  readonly tagline: string;
  /** Draws the card's picture, `POSTER_WIDTH` by `POSTER_HEIGHT`, at a time in seconds. */
  poster(painter: Painter, time: number): void;
  /** The folders of `assets/sprites/` that only this game uses, besides the one of its own name. */
  readonly spriteFolders?: readonly string[];
}

/** All that a game may draw from, with what it needs soonest first. */
export function spriteFoldersOf({ id, spriteFolders = [] }: GameCard): string[] {
  return [id, "common", "scenery", "system", ...spriteFolders];
}
