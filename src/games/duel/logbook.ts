import { DIFFICULTIES } from "#engine/model/setup";
import type { EventOf } from "#games/feats";
import type { GameLogbook, Goal, Notes } from "#games/logbook";
import type { Figures } from "#games/logbook-figures";
import { FEATS } from "./feats";
import { BOTTOM } from "./model/field";
import { ladderRival, RIVALS } from "./model/ladder";
import { checkWinner, gridName } from "./model/matches";
import { SHIP_SHEETS } from "./model/sprites";
import type { Duel } from "./model/state";
import { flawlessId, hasBeatenComputer, rivalsBeaten, strengthsBeaten, winId } from "./win-record";

export const logbook: GameLogbook<Duel> = {
  feats: FEATS,
  // A seat is known by its colour, so these repaint only the steel of the two hulls.
  schemes: [
    { id: "jade", title: "Jade", feat: "classic", from: "34567", to: "ijkll" },
    { id: "amethyst", title: "Amethyst", feat: "every-grid", from: "34567", to: "stuuq" },
    { id: "cobalt", title: "Cobalt", feat: "master", from: "34567", to: "YYZZd" },
    { id: "regal", title: "Regal", feat: "champion", from: "34567", to: "efghh" },
  ],
  playerSheets: [SHIP_SHEETS[BOTTOM], "duel/ship-top"],

  counts: ({ cheated }: Duel): boolean => !cheated,

  note({ type }: EventOf<Duel>, duel: Duel, notes: Notes): void {
    if (type !== "match-won") return;
    const { setup, ships, set } = duel;
    if (hasBeatenComputer(duel))
      notes.best(winId(gridName(duel)), DIFFICULTIES.indexOf(setup.difficulty) + 1);

    const rival = ladderRival(setup);
    const losses = set?.records.map(({ livesLost }) => livesLost[BOTTOM]) ?? [ships[BOTTOM].livesLost];
    if (rival && checkWinner(duel) === BOTTOM && Math.max(...losses) === 0) notes.best(flawlessId(rival));
  },

  goals(figures: Figures): Goal[] {
    const beaten = strengthsBeaten(figures);
    const done = beaten.reduce((sum, count) => sum + count, 0);
    return [
      { label: "Trophies", done, total: beaten.length * DIFFICULTIES.length },
      { label: "Ladder", done: rivalsBeaten(figures), total: RIVALS.length },
    ];
  },
};
