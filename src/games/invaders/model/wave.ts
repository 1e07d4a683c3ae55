import type { BunkerKind } from "./defence/bunker-layouts";
import type { BonusRoute, Entrance } from "./fleet/flights";
import type { MovementName } from "./fleet/movements";
import type { Species } from "./fleet/species";
import type { MothershipClass } from "./mothership/designs";

export const WORLDS = ["moon", "mars", "europa", "rift"] as const;

export type WorldName = (typeof WORLDS)[number];

/** Rows from the top, all equally long. Null is a gap. */
export type Formation = readonly (readonly (Species | null)[])[];

/** What one wave file says. */
export interface Wave {
  readonly title: string;
  /** A line of advice, shown as it starts. */
  readonly hint: string;
  /** Where it is fought. No rule of battle depends on it. */
  readonly world: WorldName;
  readonly formation: Formation;
  /** Of the top row above the floor, in pixels. */
  readonly height: number;
  readonly entrance: Entrance;
  readonly movement: MovementName;
  readonly bunkers: BunkerKind;
  /** In percent of the difficulty's. */
  readonly bulletSpeed: number;
  /** Seconds between dives, on Classic. */
  readonly diveEvery: number;
  /** How many of the aliens carry a power-up. */
  readonly powerUps: number;
  /** The round that its golden UFO opens. */
  readonly bonus: BonusRoute | null;
  /** It comes when the formation is gone. */
  readonly mothership: MothershipClass | null;
}

export type NamedWave = readonly [name: string, wave: Wave];

export const EMPTY_WAVE: Wave = {
  title: "",
  hint: "",
  world: "moon",
  formation: [],
  height: 280,
  entrance: "warp",
  movement: "march",
  bunkers: "bricks",
  bulletSpeed: 100,
  diveEvery: 5,
  powerUps: 0,
  bonus: null,
  mothership: null,
};

export function countAliens({ formation }: Wave): number {
  return formation.flat().filter((species) => species !== null).length;
}

/** Whether the wave at this place is the first on its world. */
export function opensWorld(waves: readonly NamedWave[], index: number): boolean {
  return waves.findIndex(([, { world }]) => world === waves[index]?.[1].world) === index;
}
