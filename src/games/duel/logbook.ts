import { DIFFICULTIES } from "#engine/model/setup";
import type { EventOf } from "#games/feats";
import type { GameLogbook, Goal, Notes } from "#games/logbook";
import type { Figures } from "#games/logbook-figures";
import { FEATS } from "./feats";
import { BOTTOM } from "./model/field";
import { STANDARD_LEVEL } from "./model/mode";
import { SHIP_SHEETS } from "./model/sprites";
import type { Duel } from "./model/state";
import { hasBeatenComputer, strengthsBeaten, winId } from "./win-record";

export const logbook: GameLogbook<Duel> = {
  feats: FEATS,
  // A seat is known by its colour, so these repaint only the steel of the two hulls.
  schemes: [
    { id: "jade", title: "Jade", feat: "classic", from: "34567", to: "ijkll" },
    { id: "amethyst", title: "Amethyst", feat: "every-grid", from: "34567", to: "stuuq" },
    { id: "cobalt", title: "Cobalt", feat: "master", from: "34567", to: "YYZZd" },
  ],
  playerSheets: [SHIP_SHEETS[BOTTOM], "duel/ship-top"],

  counts: ({ cheated }: Duel): boolean => !cheated,

  note({ type }: EventOf<Duel>, duel: Duel, notes: Notes): void {
    const { level, difficulty } = duel.setup;
    if (type === "match-won" && hasBeatenComputer(duel))
      notes.best(winId(level ?? STANDARD_LEVEL), DIFFICULTIES.indexOf(difficulty) + 1);
  },

  goals(figures: Figures): Goal[] {
    const beaten = strengthsBeaten(figures);
    const done = beaten.reduce((sum, count) => sum + count, 0);
    return [{ label: "Trophies", done, total: beaten.length * DIFFICULTIES.length }];
  },
};
