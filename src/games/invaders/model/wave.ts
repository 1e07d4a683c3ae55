import type { BunkerKind } from "./defence/bunker-layouts";
import type { Species } from "./fleet/aliens";
import type { MothershipClass } from "./mothership/designs";

export const WORLDS = ["moon", "mars", "europa", "rift"] as const;

export type WorldName = (typeof WORLDS)[number];

/** What one wave file says. */
export interface Wave {
  readonly title: string;
  /** A line of advice, shown as it starts. */
  readonly hint: string;
  /** Where it is fought. No rule depends on it. */
  readonly world: WorldName;
  /** Rows from the top, all equally long. Null is a gap. */
  readonly formation: readonly (readonly (Species | null)[])[];
  /** Of the top row above the floor, in pixels. */
  readonly height: number;
  readonly bunkers: BunkerKind;
  /** Seconds between dives, on Classic. */
  readonly diveEvery: number;
  /** How many of the aliens carry a power-up. */
  readonly powerUps: number;
  /** It comes when the formation is gone. */
  readonly mothership: MothershipClass | null;
}

export function countAliens({ formation }: Wave): number {
  return formation.flat().filter((species) => species !== null).length;
}
