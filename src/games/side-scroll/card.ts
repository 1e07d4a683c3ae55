import type { GameCard } from "#games/card";
import { drawPoster } from "./view/poster";

export const card: GameCard = {
  id: "side-scroll",
  title: "Space Escape",
  tagline: "Outrun a giant serpent across four worlds.",
  poster: drawPoster,
  spriteFolders: ["astronaut", "terrain", "serpent", "star-map", "landmarks"],
};
