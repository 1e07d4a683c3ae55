import type { EventOf } from "#games/feats";
import type { GameLogbook, Goal, Notes } from "#games/logbook";
import type { Figures } from "#games/logbook-figures";
import { FEATS, WAVE_ENDS } from "./feats";
import { allMedals, medalId, medalsWon } from "./medal-record";
import { placeOf } from "./model/campaign";
import type { Invaders } from "./model/state";

export const logbook: GameLogbook<Invaders> = {
  feats: FEATS,
  schemes: [
    { id: "amethyst", title: "Amethyst", feat: "full-set", from: "abcd", to: "tuq7" },
    { id: "emerald", title: "Emerald", feat: "warden", from: "abcd", to: "ijkl" },
    { id: "gold", title: "Gold leaf", feat: "invasion", from: "abcd4567", to: "efghfgh7" },
  ],
  playerSheets: ["invaders/cannon", "invaders/barrel", "invaders/life", "invaders/cannon-wreck"],

  // Custom's rules can be made as easy as one likes.
  counts: ({ setup }: Invaders): boolean => !setup.options.custom,

  note({ type }: EventOf<Invaders>, game: Invaders, notes: Notes): void {
    if (type !== "wave-started" && !WAVE_ENDS.includes(type)) return;

    const [wave = ""] = game.waves[placeOf(game).index] ?? [];
    notes.best(`reached/${wave}`);
    for (const { name, isWon } of game.medals) if (isWon) notes.best(medalId(wave, name));
  },

  goals: (figures: Figures): Goal[] => [
    { label: "Medals", done: medalsWon(figures), total: allMedals().length },
  ],
};
