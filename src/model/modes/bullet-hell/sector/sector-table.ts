import type { BossName } from "../bosses";
import type { EnemyName } from "../enemies/enemy-kinds";

export const SECTOR_BACKDROPS = ["nebula-teal", "nebula-ember", "nebula-violet"] as const;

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
  /** Each kind of enemy, and its share of them all. */
  readonly mix: readonly { readonly enemy: EnemyName; readonly weight: number }[];
  /** The kills that open the gate. */
  readonly quota: number;
  readonly boss: BossName;
}
