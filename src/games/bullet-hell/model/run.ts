import type { Winner } from "#engine/model/mode";
import type { World } from "#engine/model/world";
import type { Attack } from "./attack";
import type { BossEvent } from "./boss-events";
import type { Fight } from "./boss-fight";
import type { Camera } from "./camera";
import type { Bullets } from "./hostile-fire/bullet-pool";
import type { Laser } from "./hostile-fire/lasers";
import type { OnslaughtEvent } from "./onslaught/events";
import type { Onslaught } from "./onslaught/onslaught";
import type { Choice } from "./player/choice";
import type { PlayerEvent } from "./player/events";
import type { Ship } from "./player/ship";
import type { Shots } from "./player/shot-kinds";
import type { NamedSector, Route } from "./route/route";
import type { SectorEvent } from "./sector/events";
import type { Hunt } from "./sector/hunt";
import type { SectorTable } from "./sector/sector-table";
import type { Space } from "./sector/space";

export type RunEvent = PlayerEvent | SectorEvent | BossEvent | OnslaughtEvent;

/** One game of Bullet Hell. The ship is either on a hunt through a sector or in a fight with its boss. */
export interface Run extends World<RunEvent> {
  readonly route: Route;
  /** The sectors to cross, in order. */
  sectors: readonly NamedSector[];
  /** An index into `sectors`. */
  sectorIndex: number;
  attacks: readonly Attack[];
  /** The id of the one attack to play, in Practice. */
  readonly practice: string | null;

  space: Space;
  hunt: Hunt | null;
  fight: Fight | null;
  /** Only in that variant, which has a field in place of the hunt. */
  readonly onslaught?: Onslaught;
  choice: Choice | null;
  /** Set when the game is decided; it ends once the last explosion has had its time. */
  ending: { readonly winner: Winner; ticksLeft: number } | null;

  readonly ship: Ship;
  readonly camera: Camera;
  readonly shots: Shots;
  readonly bullets: Bullets;
  /** False only if every bullet flies straight. */
  isAnySteered: boolean;
  lasers: Laser[];
  /** In pixels: how far beyond the screen bullets live. */
  readonly bulletMargin: number;

  score: number;
  /** Since this sector began. */
  grazes: number;
  /** Gives each enemy, and each volley with a fuse, a number of its own. */
  lastId: number;
  readonly record: Record<
    "kills" | "bestChain" | "sites" | "teleports" | "hullLost" | "attacksBroken" | "flawless",
    number
  >;
}

export function currentNamedSector({ sectors, sectorIndex }: Run): NamedSector {
  return sectors[sectorIndex] as NamedSector;
}

export function currentSector(run: Run): SectorTable {
  return currentNamedSector(run)[1];
}
