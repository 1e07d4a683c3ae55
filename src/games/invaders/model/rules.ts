import { byDifficulty, type GameSetup, type Options } from "#engine/model/setup";
import type { BunkerKind } from "./defence/bunker-layouts";
import { VARIANTS } from "./variants";
import type { NamedWave } from "./wave";

/** The figures that a variant and a difficulty decide. */
export interface Rules {
  readonly lives: number;
  /** Null is any number, at the cannon's own cadence. */
  readonly shotsInFlight: number | null;
  /** In pixels a second. */
  readonly shotSpeed: number;
  /** For each cannon. */
  readonly bulletsInFlight: number;
  /** In pixels a second. */
  readonly bulletSpeeds: Readonly<Record<"slower" | "powerful" | "faster" | "plasma", number>>;
  /** One sideways step of the block, in pixels. */
  readonly stride: number;
  /** The aliens' chance to fire, four times a second. */
  readonly fireChance: number;
  /** Multiplies the pace of divers and motherships. */
  readonly ferocity: number;
  readonly bunkers: BunkerKind | "by-wave" | "none";
  /** Every wave starts with a shield on the cannon. */
  readonly freeShield: boolean;

  /** Played in place of the level files. */
  readonly ownWaves: readonly NamedWave[] | null;
  /** The tempo rises after so many waves. Null is after each loop through them. */
  readonly wavesPerTempo: number | null;
  /** The last wave wins the game. */
  readonly hasEnding: boolean;
  /** So many waves win it too. */
  readonly earlyWin: number | null;

  readonly hasCapsules: boolean;
  /** The multiplier, colour runs, columns and rows, and the gauge. */
  readonly hasChains: boolean;
  /** For a shot that reaches the roof. */
  readonly roofPoints: number;
  /** Before the multiplier. */
  readonly medalPoints: number;
}

/** Custom's options, and the values that they have until changed. */
export const CUSTOM_DEFAULTS = {
  customShots: 2,
  customBullets: 3,
  customFirePercent: 60,
  customLives: 3,
  customBunkers: "slices",
} as const;

export function rulesFor({ difficulty, options }: GameSetup): Rules {
  const rules = VARIANTS[isOriginal(options) ? "original" : "campaign"](byDifficulty(difficulty));
  return options.custom ? { ...rules, ...customRules(options) } : rules;
}

export function isOriginal({ variant }: Options): boolean {
  return variant === "original";
}

/** Who has the second cannon, if there is one. */
export function partnerIn({ options }: GameSetup): "person" | "computer" | undefined {
  if (options.players !== 2) return undefined;
  return options.partner === "computer" ? "computer" : "person";
}

function customRules(options: Options): Partial<Rules> {
  const chosen = { ...CUSTOM_DEFAULTS, ...options };
  return {
    shotsInFlight: chosen.customShots,
    bulletsInFlight: chosen.customBullets,
    fireChance: chosen.customFirePercent / 100,
    lives: chosen.customLives,
    bunkers: chosen.customBunkers,
  };
}
