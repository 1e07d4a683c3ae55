import type { Seat } from "#engine/model/actions";
import type { BulletPool } from "#engine/model/bullet-pool";
import type { Sprite } from "#engine/model/sprites";
import type { Duel, Ship } from "../state";

/** A few rules on top of the standard match's. Any may be mixed with any others. */
export interface Variant {
  /** The option that turns it on, in links and in stored games. */
  readonly option: string;
  /** What that option may be, besides "off". */
  readonly values: readonly string[];

  /** The lives with which a seat starts a match, given those that it would have had. */
  lives?(lives: number, seat: Seat, duel: Duel): number;
  startRound?(duel: Duel): void;
  /** The pool's last blast has just been fired, by a ship or else by the grid. */
  shot?(duel: Duel, blasts: BulletPool, ship?: Ship): void;
  /** Runs in the fight, when blasts and ships have moved and before anything is hit. */
  tick?(duel: Duel): void;
  sprites?(duel: Duel): Sprite[];
}

export const OFF = "off";

export function isOn({ option }: Variant, { options }: Pick<Duel, "options">): boolean {
  return (options[option] ?? OFF) !== OFF;
}
