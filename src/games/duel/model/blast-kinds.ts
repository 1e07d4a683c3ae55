import type { BulletKind, BulletPool } from "#engine/model/bullet-pool";
import { seconds } from "#engine/model/units";
import { type BySeat, FIELD } from "./field";
import type { Duel } from "./state";

export const SHIP_BLASTS: BySeat<BulletKind> = [
  { sheet: "duel/blast-bottom", radius: 2 },
  { sheet: "duel/blast-top", radius: 2 },
];
export const ENEMY_BLAST: BulletKind = { sheet: "duel/blast-enemy", radius: 2 };

/** In pixels per tick. */
export const SHIP_BLAST_SPEED: number = FIELD.height / seconds(1.1);
export const ENEMY_BLAST_SPEED: number = FIELD.height / seconds(2.2);

export function allBlasts({ ships, enemyBlasts }: Duel): BulletPool[] {
  return [enemyBlasts, ships[0].blast, ships[1].blast];
}
