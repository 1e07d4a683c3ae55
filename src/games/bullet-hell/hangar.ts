// Which ships the player may fly.

import type { OptionValue } from "#engine/model/setup";
import { type Feat, isOpen } from "#games/feats";
import type { Figures } from "#games/logbook-figures";
import type { ChoiceRow } from "#games/presentation";
import { DAILY } from "#games/seed";
import type { StartRequest } from "#games/start-request";
import { FEATS } from "./feats";
import { SHIP_KINDS, SHIP_NAMES, type ShipName } from "./model/player/ship-kinds";

/** The feat that opens each, and its task in few words. */
const LOCKS: Readonly<Partial<Record<ShipName, { readonly feat: string; readonly task: string }>>> = {
  shrike: { feat: "capture", task: "break a boss attack unhit" },
  condor: { feat: "evolve", task: "find an evolution" },
};

/** How to open a ship, or undefined if it is open. */
export function lockOn(id: ShipName, figures: Figures): string | undefined {
  const lock = LOCKS[id];
  const { title } = SHIP_KINDS[id];
  if (!lock || isOpen({ id, title, feat: lock.feat }, FEATS as readonly Feat[], figures)) return undefined;
  return `${title}: ${lock.task}.`;
}

/**
 * Everyone flies the Daily in the first ship. A link or a challenge lends a ship that is not open yet, as it does a
 * level: it plays just the same, and nothing is stored.
 */
export function settleShip(request: StartRequest, figures: Figures): StartRequest {
  const { seed, options, unstored } = request;
  if (seed === DAILY) return { ...request, options: { ...options, ship: SHIP_NAMES[0] } };

  const lent = SHIP_NAMES.find((name) => name === options?.ship && lockOn(name, figures));
  return lent
    ? { ...request, unstored: unstored ?? `The ${SHIP_KINDS[lent].title} was lent by a link` }
    : request;
}

export function shipRow(figures: Figures): ChoiceRow {
  const open = SHIP_NAMES.filter((name) => !lockOn(name, figures));
  const locks = SHIP_NAMES.flatMap((name) => lockOn(name, figures) ?? []);

  return {
    id: "ship",
    label: "Ship",
    choices: open.map((name) => [name, SHIP_KINDS[name].title]),
    initial: SHIP_NAMES[0],
    // The first ship needs no introduction, which leaves its line for those still to come.
    hintOf: (value: OptionValue): string =>
      value === SHIP_NAMES[0] && locks.length > 0
        ? `To open ${locks.join(" ")}`
        : SHIP_KINDS[value as ShipName].text,
  };
}
