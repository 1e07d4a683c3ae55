import type { Run } from "../run";
import { fitUpgrade, type UpgradeName } from "./upgrades";

/** A run that skips ahead is lent the first few of these, to make up for the levels that it missed. */
const LOANS: readonly UpgradeName[] = [
  "spread",
  "overclock",
  "capacitor",
  "pierce",
  "lance",
  "overclock",
  "homing",
  "spread",
  "flak",
  "wingman",
  "overclock",
  "satellite",
];
const LOANS_PER_SECTOR = 4;

/** Readies the ship for the start of a run. */
export function outfit({ ship }: Run, sectorsSkipped: number): void {
  for (const name of LOANS.slice(0, sectorsSkipped * LOANS_PER_SECTOR)) fitUpgrade(ship, name);
}
