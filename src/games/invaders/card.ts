import type { GameCard } from "#games/card";
import { drawPoster } from "./view/poster";

export const card: GameCard = {
  id: "invaders",
  title: "Invaders",
  tagline: "Free four worlds from the marching horde.",
  poster: drawPoster,
};
