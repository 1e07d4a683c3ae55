import type { Vector } from "#engine/physics/vector";
import { FORT_NAMES } from "../enemies/enemy-kinds";
import { grantLevel } from "../player/experience";
import { FULL_HULL, loadBombs, type Ship } from "../player/ship";
import type { Derelict } from "./derelict";
import type { Fort } from "./fort";
import type { Relay } from "./relay";

/** The places of a sector that are worth a detour. */
export const SITE_NAMES: readonly SiteName[] = ["relay", "derelict", ...FORT_NAMES];
export type SiteName = Site["name"];
export type Site = Relay | Derelict | Fort;

export interface Place extends Vector {
  /** It has been on the screen. */
  isFound: boolean;
  isDone: boolean;
}

export interface SiteKind {
  readonly title: string;
  readonly task: string;
  readonly points: number;
  /** Its mark on the HUD. */
  readonly pip: string;
  /** Gives the prize, and returns words for what the ship really gained. */
  award(ship: Ship): string;
}

const FORT_BOMBS = 2;
const FORT = {
  task: "Destroy it to load bombs",
  points: 3000,
  pip: "bullet-hell/pip-fort",
  award: (ship: Ship): string => giveBombs(ship, FORT_BOMBS),
} as const;

export const SITE_KINDS: Readonly<Record<SiteName, SiteKind>> = {
  relay: {
    title: "Relay",
    task: "Race its buoys for a repair",
    points: 1500,
    pip: "bullet-hell/pip-relay",
    award(ship: Ship): string {
      const mending = ship.hull < FULL_HULL ? "Hull mended. " : "";
      ship.hull = FULL_HULL;
      return mending + giveBombs(ship, 1);
    },
  },
  derelict: {
    title: "Derelict",
    task: "Stay near for an upgrade",
    points: 2000,
    pip: "bullet-hell/pip-derelict",
    award(ship: Ship): string {
      grantLevel(ship);
      return "Salvaged";
    },
  },
  mill: { ...FORT, title: "The Mill" },
  forge: { ...FORT, title: "The Forge" },
  prism: { ...FORT, title: "The Prism" },
};

/** Each bomb that there is no room for is a reroll, so that no prize is empty. */
function giveBombs(ship: Ship, count: number): string {
  const bombs = loadBombs(ship, count);
  const gains = Object.entries({ bomb: bombs, reroll: count - bombs }).filter(([, gained]) => gained > 0);

  ship.rerolls += count - bombs;
  return gains.map(([name, gained]) => `+${gained} ${name}${gained > 1 ? "s" : ""}`).join(", ");
}
