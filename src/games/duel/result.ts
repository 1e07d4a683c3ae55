import { levelsOf } from "#content/levels";
import type { Seat } from "#engine/model/actions";
import type { LoadoutItem, Result } from "#games/presentation";
import { duel as duelGame } from "./game";
import { BOTTOM, type BySeat, TOP } from "./model/field";
import { ladderRival, RIVALS } from "./model/ladder";
import { checkWinner, gridName, gridOfMatch, isForTwo, matchWinner, recordOf, winsOf } from "./model/matches";
import { RIVAL_SHIPS } from "./model/sprites";
import type { Duel, MatchRecord } from "./model/state";
import { variantsOf } from "./model/variants/variants";
import { seatNames } from "./view/names";
import { CHARACTERS } from "./view/rivals";
import { wordingOf } from "./view/variant-words";
import { hasBeatenComputer } from "./win-record";

type Figures = Omit<MatchRecord, "winner">;

const RIGHT_TO_LEFT: RegExp = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

export function result(duel: Duel, given?: BySeat<string>): Result {
  const { setup, set } = duel;
  const [bottom, top] = seatNames(setup, given);
  // A rival's title would make the figures wrap.
  const names = [isolated(bottom), isolated(ladderRival(setup) ? top.replace(/.* /, "") : top)] as const;
  const winner = checkWinner(duel) === TOP ? TOP : BOTTOM;
  // A game that is given up has no winner, and ranks with the bottom ship's points.
  const personWon = checkWinner(duel) !== null && (isForTwo(setup) || winner === BOTTOM);

  const matches = matchesOf(duel);
  const total = (figure: (match: Figures) => number): number =>
    matches.reduce((sum, match) => sum + figure(match), 0);
  const pointsOf = (seat: Seat): number => total(({ points }) => points[seat]);
  const livesLostBy = (seat: Seat): number => total(({ livesLost }) => livesLost[seat]);
  const ofBoth = (figure: (seat: Seat) => number): string =>
    `${names[BOTTOM]} ${figure(BOTTOM)} : ${names[TOP]} ${figure(TOP)}`;

  return {
    headline: !isForTwo(setup) && personWon ? "You win" : `${names[winner]} wins`,
    // By the match, so that sets of any length can share a table.
    score: Math.round((pointsOf(BOTTOM) + (personWon ? pointsOf(TOP) : 0)) / matches.length),
    scoreLabel: set ? "Points a match" : personWon ? "Both ships' points" : undefined,
    livesLost: livesLostBy(personWon ? winner : BOTTOM),
    facts: [
      ["Lives lost", ofBoth(livesLostBy)],
      ["Points", ofBoth(pointsOf)],
      set ? ["Matches", ofBoth((seat) => winsOf(set, seat))] : ["Hits", `${total(({ hits }) => hits)}`],
    ],
    note: noteOf(duel).slice(0, 36),
    seatNames: names,
    isVoid: duel.cheated,
    sequel: nextGrid(duel),
    ...ladderResult(duel),
  };
}

/** A win over the computer leads on round the grids. */
function nextGrid(duel: Duel): Result["sequel"] {
  if (!hasBeatenComputer(duel) || duel.set || duel.unranked !== null) return undefined;

  const grids = [...levelsOf(duelGame)];
  const [level, { name }] = gridOfMatch({ grids }, grids.findIndex(([id]) => id === gridName(duel)) + 1);
  return { label: `Next: ${name}`, level };
}

/** After a win on the ladder, the ship of each rival up to this one. */
export function trophies(duel: Duel): LoadoutItem[] {
  const rival = ladderRival(duel.setup);
  const beaten = rival && checkWinner(duel) === BOTTOM ? RIVALS.slice(0, RIVALS.indexOf(rival) + 1) : [];
  return beaten.map((id) => ({ sheet: RIVAL_SHIPS[id], label: CHARACTERS[id].name }));
}

function matchesOf(duel: Duel): Figures[] {
  const finished = duel.set?.records ?? [];
  return duel.set && matchWinner(duel) !== null ? finished : [...finished, recordOf(duel)];
}

function noteOf(duel: Duel): string {
  const { set, level } = duel;
  return [
    set ? `First to ${set.wins}` : level.name,
    ...variantsOf(duel).map((variant) => wordingOf(variant).name),
  ].join(", ");
}

/** Keeps a name that reads from the right from taking the figures beside it along. */
function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

function ladderResult(duel: Duel): Partial<Result> {
  const rival = ladderRival(duel.setup);
  if (!rival) return {};

  const { name, faces, lines, tip } = CHARACTERS[rival];
  if (checkWinner(duel) !== BOTTOM)
    return { rival: { name, sheet: faces.glad, words: `"${lines.glad}"\nTip: ${tip}` } };

  const next = RIVALS[RIVALS.indexOf(rival) + 1];
  const beaten = { rival: { name, sheet: faces.sore, words: `"${lines.sore}"` } };
  if (duel.unranked !== null) return beaten;
  return next
    ? { ...beaten, sequel: { label: `Next: ${CHARACTERS[next].name}`, options: { rival: next } } }
    : { ...beaten, headline: "Champion!", emblem: "logbook/crown" };
}
