import type { EventOf } from "#games/feats";
import type { GameLogbook, Goal, Notes } from "#games/logbook";
import type { Figures } from "#games/logbook-figures";
import { attackFiles } from "./attack-files";
import { attacksCaptured, attemptsId, capturesId, hasMet } from "./attack-record";
import { dailyId } from "./daily-record";
import { evolutionId, evolutionsFound } from "./evolution-record";
import { FEATS } from "./feats";
import { writeBuild } from "./model/player/own-build";
import { SHIP_KINDS } from "./model/player/ship-kinds";
import { EVOLUTION_NAMES, UPGRADES } from "./model/player/upgrades";
import type { Run, RunEvent } from "./model/run";
import { noteOnslaught } from "./onslaught-record";
import { LAST_BUILD } from "./stored-builds";

/** Grazes score too, but so often that they wait for the next of these. */
const DAILY_SCORED: readonly RunEvent[] = [
  "enemy-killed",
  "site-cleared",
  "attack-broken",
  "attack-passed",
  "ship-lost",
];

export const logbook: GameLogbook<Run> = {
  feats: FEATS,
  // None is in the colour of a bullet, and the dot that can be hit keeps its own.
  schemes: [
    { id: "cobalt", title: "Cobalt", feat: "orrery", from: "abcd", to: "3YZc" },
    { id: "glacier", title: "Glacier", feat: "sites", from: "abcd4567", to: "4677abcd" },
    { id: "copper", title: "Copper", feat: "professor", from: "abcd", to: "wxyh" },
  ],
  playerSheets: [
    ...Object.values(SHIP_KINDS).flatMap(({ sheet, turret }) => [sheet, turret]),
    "bullet-hell/wingman",
    "bullet-hell/outpost",
  ],

  counts: ({ setup }: Run): boolean => !setup.options.stress,

  note({ type, sheet }: EventOf<Run>, run: Run, notes: Notes): void {
    const { fight, record, score, setup } = run;
    // The seed of a Daily is its date, so a run that goes past midnight counts for the day it began.
    if (run.onslaught) noteOnslaught(type, run, run.onslaught, notes);
    else if (notes.isDaily && record.kills > 0 && DAILY_SCORED.includes(type))
      notes.best(dailyId(setup.seed), score);

    // By the event and not by the ship, which may have been lent others.
    const evolved = type === "evolved" && EVOLUTION_NAMES.find((name) => UPGRADES[name].icon === sheet);
    if (evolved) notes.count(evolutionId(evolved));

    const announced = type === "attack-announced" && fight?.attacks[fight.index];
    if (announced) notes.count(attemptsId(announced.id));
    // One from Onslaught may be too large for Practice.
    if (announced && !run.practice && !run.onslaught) notes.keep(LAST_BUILD, writeBuild(run.ship));
    const captured = type === "attack-flawless" && fight?.attacks[fight.index - 1];
    if (captured) notes.count(capturesId(captured.id));
  },

  goals(figures: Figures): Goal[] {
    const attacks = attackFiles.value;
    return [
      {
        label: "Attacks met",
        done: attacks.filter(({ id }) => hasMet(id, figures)).length,
        total: attacks.length,
      },
      { label: "Attacks captured", done: attacksCaptured(figures), total: attacks.length },
      { label: "Evolutions found", done: evolutionsFound(figures), total: EVOLUTION_NAMES.length },
    ];
  },
};
