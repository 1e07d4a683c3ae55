import type { Vector } from "#engine/physics/vector";
import { FORT_NAMES } from "../enemies/enemy-kinds";
import { grantLevel } from "../player/experience";
import { loadBombs, repair, type Ship } from "../player/ship";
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
  readonly prize: string;
  award(ship: Ship): void;
}

const FORT_BOMBS = 2;
const FORT = {
  task: "Destroy it for 2 bombs",
  points: 3000,
  pip: "bullet-hell/pip-fort",
  prize: "+2 bombs",
  award: (ship: Ship): void => loadBombs(ship, FORT_BOMBS),
} as const;

export const SITE_KINDS: Readonly<Record<SiteName, SiteKind>> = {
  relay: {
    title: "Relay",
    task: "Race its buoys for a repair",
    points: 1500,
    pip: "bullet-hell/pip-relay",
    prize: "Hull mended, +1 bomb",
    award: repair,
  },
  derelict: {
    title: "Derelict",
    task: "Stay near for an upgrade",
    points: 2000,
    pip: "bullet-hell/pip-derelict",
    prize: "Salvaged",
    award: grantLevel,
  },
  mill: { ...FORT, title: "The Mill" },
  forge: { ...FORT, title: "The Forge" },
  prism: { ...FORT, title: "The Prism" },
};
