// What a cannon builds up by shooting well: its multiplier, its run of one colour, and its column or row.

import { emit } from "#engine/model/world";
import { type Cannon, cannonBody } from "../defence/cannon";
import { dropCapsule } from "../defence/power-ups";
import type { Alien } from "../fleet/aliens";
import { SPECIES, type Species } from "../fleet/species";
import type { Shot } from "../hits";
import { SHOTS } from "../projectiles";
import type { Invaders } from "../state";
import { chargeGauge } from "./gauge";
import { noteTakings, pay } from "./points";

export const HITS_PER_STEP = 3;
export const TOP_MULTIPLIER = 8;
export const COLOUR_RUN = 4;

/** A line pays when at least so many kills in a row empty it. The points are for each of those kills. */
const LINES = {
  column: { axis: "x", least: 3, points: 20 },
  row: { axis: "y", least: 5, points: 30 },
} as const;

const CHARGE = { kill: 3, line: 12 } as const;

export type LineName = keyof typeof LINES;

/** So many kills in a row that had this in common. */
interface Run<Trait> {
  of: Trait | null;
  count: number;
}

export interface Chain extends Readonly<Record<LineName, Run<number>>> {
  multiplier: number;
  /** Towards the multiplier's next step. */
  hits: number;
  /** Each colour is one species, so that it can be told by its shape too. */
  readonly colour: Run<Species>;
}

/** Only a plain shot can miss, so only its hits count: aim builds the multiplier, and weapons cash it in. */
export function chainHit(game: Invaders, { kind, cannon }: Shot): void {
  const { chain, seat } = cannon;
  if (!game.rules.hasChains || kind !== SHOTS.bolt) return;
  if (chain.multiplier === TOP_MULTIPLIER || ++chain.hits < HITS_PER_STEP) return;

  chain.hits = 0;
  emit(game, "multiplier-rose", cannonBody(cannon), { amount: ++chain.multiplier, seat });
}

export function chainMiss(game: Invaders, cannon: Cannon): void {
  const { chain, seat } = cannon;
  chain.hits = 0;
  if (chain.multiplier > 1)
    emit(game, "multiplier-fell", cannonBody(cannon), { amount: --chain.multiplier, seat });
}

/** Call once the alien has left the formation. */
export function chainKill(game: Invaders, cannon: Cannon, alien: Alien): void {
  if (game.bonus) return;

  matchColour(game, cannon, alien);
  if (!game.mothership) for (const name of ["column", "row"] as const) clearLine(game, cannon, alien, name);
  chargeGauge(game, CHARGE.kill + cannon.chain.multiplier);
}

/** Lines begin afresh with each formation. */
export function forgetLines({ chain }: Cannon): void {
  chain.column.of = null;
  chain.row.of = null;
}

function extend<Trait>(run: Run<Trait>, trait: Trait): number {
  run.count = run.of === trait ? run.count + 1 : 1;
  run.of = trait;
  return run.count;
}

/** Aliens with no weapon of their own neither add to a run nor end it. Nor does a cannon that is armed already. */
function matchColour(game: Invaders, cannon: Cannon, alien: Alien): void {
  const { weapon } = SPECIES[alien.species];
  const { colour } = cannon.chain;
  if (!weapon || cannon.weapon || game.gauge.isOverdrive) return;

  const count = extend(colour, alien.species);
  emit(game, count < COLOUR_RUN ? "colour-matched" : "colour-completed", alien, {
    amount: count,
    text: weapon,
  });
  if (count < COLOUR_RUN) return;

  colour.of = null;
  colour.count = 0;
  dropCapsule(game, alien, weapon);
}

function clearLine(game: Invaders, cannon: Cannon, alien: Alien, name: LineName): void {
  const { axis, least, points } = LINES[name];
  const count = extend(cannon.chain[name], alien.slot[axis]);
  if (count < least || game.aliens.some(({ slot }) => slot[axis] === alien.slot[axis])) return;

  const paid = pay(game, cannon, count * points);
  noteTakings(game, cannon, alien, paid, name);
  game.record.lines++;
  emit(game, "line-cleared", alien, { text: name, amount: count, points: paid });
  chargeGauge(game, CHARGE.line);
}
