import type { GameCard } from "#games/card";
import { drawPoster } from "./view/poster";

export const card: GameCard = {
  id: "bullet-hell",
  title: "Bullet Hell",
  tagline: "Pick your way to seven bosses.",
  poster: drawPoster,
};
