import type { BulletKind } from "#engine/model/bullet-pool";

/** Every hostile bullet. None is cyan: that colour is the ship's alone. Each hits a little inside its picture. */
export const BULLET_STYLES = {
  "rose-pellet": { sheet: "bullet-hell/rose-pellet", radius: 2.5 },
  "amber-pellet": { sheet: "bullet-hell/amber-pellet", radius: 2.5 },
  "violet-pellet": { sheet: "bullet-hell/violet-pellet", radius: 2.5 },
  "green-pellet": { sheet: "bullet-hell/green-pellet", radius: 2.5 },
  "chalk-pellet": { sheet: "bullet-hell/chalk-pellet", radius: 2.5 },
  "rose-orb": { sheet: "bullet-hell/rose-orb", radius: 4 },
  "amber-orb": { sheet: "bullet-hell/amber-orb", radius: 4 },
  "violet-orb": { sheet: "bullet-hell/violet-orb", radius: 4 },
  "green-orb": { sheet: "bullet-hell/green-orb", radius: 4 },
  "rose-rice": { sheet: "bullet-hell/rose-rice", radius: 2.5 },
  "amber-rice": { sheet: "bullet-hell/amber-rice", radius: 2.5 },
  "violet-rice": { sheet: "bullet-hell/violet-rice", radius: 2.5 },
  "green-rice": { sheet: "bullet-hell/green-rice", radius: 2.5 },
  "rose-needle": { sheet: "bullet-hell/rose-needle", radius: 2 },
  "amber-needle": { sheet: "bullet-hell/amber-needle", radius: 2 },
  "chalk-needle": { sheet: "bullet-hell/chalk-needle", radius: 2 },
  "amber-star": { sheet: "bullet-hell/amber-star", radius: 3 },
  "violet-star": { sheet: "bullet-hell/violet-star", radius: 3 },
  "green-star": { sheet: "bullet-hell/green-star", radius: 3 },
  "amber-moon": { sheet: "bullet-hell/amber-moon", radius: 9 },
  "violet-moon": { sheet: "bullet-hell/violet-moon", radius: 9 },
  "green-moon": { sheet: "bullet-hell/green-moon", radius: 9 },
  "rose-mote": { sheet: "bullet-hell/rose-mote", radius: 1.5 },
  "amber-mote": { sheet: "bullet-hell/amber-mote", radius: 1.5 },
  "violet-mote": { sheet: "bullet-hell/violet-mote", radius: 1.5 },
  "green-mote": { sheet: "bullet-hell/green-mote", radius: 1.5 },
  "chalk-mote": { sheet: "bullet-hell/chalk-mote", radius: 1.5 },
  "chalk-orb": { sheet: "bullet-hell/chalk-orb", radius: 4 },
  "rose-star": { sheet: "bullet-hell/rose-star", radius: 3 },
  "chalk-star": { sheet: "bullet-hell/chalk-star", radius: 3 },
  "rose-moon": { sheet: "bullet-hell/rose-moon", radius: 9 },
  "violet-needle": { sheet: "bullet-hell/violet-needle", radius: 2 },
  "amber-wing": { sheet: "bullet-hell/amber-wing", radius: 3 },
  "rose-wing": { sheet: "bullet-hell/rose-wing", radius: 3 },
  "chalk-fish": { sheet: "bullet-hell/chalk-fish", radius: 2.5 },
  "violet-fish": { sheet: "bullet-hell/violet-fish", radius: 2.5 },
  "rose-fish": { sheet: "bullet-hell/rose-fish", radius: 2.5 },
} as const;

export type BulletStyle = keyof typeof BULLET_STYLES;

/** A bullet that cannot hurt: grey, and pink once it is about to. */
export interface FaintStyle extends BulletKind {
  readonly isWaking?: boolean;
}

/** Each of the two runs from the smallest to the largest. */
export const FAINT_STYLES: readonly FaintStyle[] = [
  { sheet: "bullet-hell/faint-mote", radius: 1.5, isHarmless: true, isWaking: false },
  { sheet: "bullet-hell/faint-pellet", radius: 3, isHarmless: true, isWaking: false },
  { sheet: "bullet-hell/faint-orb", radius: 4, isHarmless: true, isWaking: false },
  { sheet: "bullet-hell/faint-moon", radius: 9, isHarmless: true, isWaking: false },
  { sheet: "bullet-hell/waking-mote", radius: 1.5, isHarmless: true, isWaking: true },
  { sheet: "bullet-hell/waking-pellet", radius: 3, isHarmless: true, isWaking: true },
  { sheet: "bullet-hell/waking-orb", radius: 4, isHarmless: true, isWaking: true },
  { sheet: "bullet-hell/waking-moon", radius: 9, isHarmless: true, isWaking: true },
];
