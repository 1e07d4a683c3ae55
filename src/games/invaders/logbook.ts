import type { EventOf } from "#games/feats";
import type { GameLogbook, Goal, Notes } from "#games/logbook";
import type { Figures } from "#games/logbook-figures";
import { felledId, metId } from "./enemy-record";
import { FEATS, isUnaided, WAVE_ENDS } from "./feats";
import { allMedals, medalId, medalsWon } from "./medal-record";
import { waveName } from "./model/campaign";
import type { Invaders } from "./model/state";

export const logbook: GameLogbook<Invaders> = {
  feats: FEATS,
  schemes: [
    { id: "amethyst", title: "Amethyst", feat: "full-set", from: "abcd", to: "tuq7" },
    { id: "emerald", title: "Emerald", feat: "warden", from: "abcd", to: "ijkl" },
    { id: "frost", title: "Frost", feat: "prism", from: "abcd", to: "5677" },
    { id: "gold", title: "Gold leaf", feat: "invasion", from: "abcd4567", to: "efghfgh7" },
  ],
  playerSheets: ["invaders/cannon", "invaders/barrel", "invaders/life", "invaders/cannon-wreck"],

  // Custom's rules can be made as easy as one likes.
  counts: ({ setup }: Invaders): boolean => !setup.options.custom,

  note({ type, text = "" }: EventOf<Invaders>, game: Invaders, notes: Notes): void {
    // Original's waves are not the campaign's, though they have the same names.
    if (game.rules.ownWaves) return;
    if (type === "alien-killed") notes.best(metId(text));
    if (type === "mothership-arrived" && game.mothership) notes.best(metId(game.mothership.class));
    if (type === "mothership-killed" && game.wave.mothership) notes.best(felledId(game.wave.mothership));
    if (type !== "wave-started" && !WAVE_ENDS.includes(type)) return;

    const wave = waveName(game);
    notes.best(`reached/${wave}`);
    for (const { name, isWon } of game.medals) if (isWon && isUnaided(game)) notes.best(medalId(wave, name));
  },

  goals: (figures: Figures): Goal[] => [
    { label: "Medals", done: medalsWon(figures), total: allMedals().length },
  ],
};
