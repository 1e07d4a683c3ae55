import { card as bulletHell } from "#games/bullet-hell/card";
import { card as duel } from "#games/duel/card";
import { card as invaders } from "#games/invaders/card";
import { card as sideScroll } from "#games/side-scroll/card";
import type { GameCard } from "./card";

/** Every game's card, in the order of `GAMES`. Unlike the registry, this brings no game's rules with it. */
export const CARDS: readonly GameCard[] = [invaders, duel, bulletHell, sideScroll];

export function findCard(id: string): GameCard | undefined {
  return CARDS.find((card) => card.id === id);
}
