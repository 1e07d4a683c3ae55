import type { Random } from "#engine/model/random";
import type { BossName } from "../bosses";
import type { EnemyName } from "../enemies/enemy-kinds";
import type { HazardName } from "../hazards/hazard-kinds";
import type { SiteName } from "../sites/site";

export const SECTOR_BACKDROPS = [
  "nebula-teal",
  "nebula-ember",
  "nebula-violet",
  "nebula-green",
  "nebula-grey",
  "nebula-blue",
] as const;

export type Range = readonly [least: number, most: number];

/** What a sector file says: the recipe from which each seed makes a different map. */
export interface SectorTable {
  readonly name: string;
  readonly backdrop: (typeof SECTOR_BACKDROPS)[number];
  /** In QUIDs. */
  readonly columns: number;
  readonly rows: number;
  /** In each QUID. */
  readonly asteroids: Range;
  readonly enemies: Range;
  /** Each kind of enemy, and how common it is. */
  readonly mix: readonly { readonly enemy: EnemyName; readonly weight: number }[];
  /** Each gets a QUID to itself. */
  readonly sites: readonly SiteName[];
  /** The kills that open the gate. */
  readonly quota: number;
  readonly boss: BossName;
  readonly hazard: HazardName | null;
  /** The name of the level that this one is offered beside. */
  readonly pair: string | null;
  /** In a run's last sector: the flawless attacks that wake the last boss. Zero for no last boss. */
  readonly seals: number;
}

/** One enemy of the mix, each as likely as its weight. */
export function pickEnemy({ mix }: SectorTable, random: Random): EnemyName {
  let ticket = random.below(mix.reduce((sum, { weight }) => sum + weight, 0));
  for (const { enemy, weight } of mix) {
    ticket -= weight;
    if (ticket < 0) return enemy;
  }
  throw new RangeError("A sector's mix is empty");
}
