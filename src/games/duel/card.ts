import type { GameCard } from "#games/card";
import { drawPoster } from "./view/poster";

export const card: GameCard = {
  id: "duel",
  title: "Duel",
  tagline: "Turn the swarm against a friend or the computer.",
  poster: drawPoster,
};
