import { byDifficulty, type GameSetup, type Options } from "#engine/model/setup";
import type { BunkerKind } from "./defence/bunker-layouts";

/** The figures that a difficulty decides. */
export interface Rules {
  readonly lives: number;
  /** Null is any number, at the cannon's own cadence. */
  readonly shotsInFlight: number | null;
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
  /** Null is endless. */
  readonly wavesToWin: number | null;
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
  const pick = byDifficulty(difficulty);
  const rules: Rules = {
    lives: pick(3, 3, 2, 1),
    shotsInFlight: pick(1, 1, 1, null),
    bulletsInFlight: 3,
    bulletSpeeds: {
      slower: pick(50, 150, 220, 360),
      powerful: pick(90, 210, 280, 420),
      faster: pick(140, 310, 360, 510),
      plasma: pick(90, 125, 160, 190),
    },
    stride: pick(12, 12, 20, 20),
    fireChance: pick(0.5, 0.6, 0.75, 0.9),
    ferocity: pick(0.75, 1, 1.15, 1.3),
    bunkers: pick("by-wave", "by-wave", "none", "none"),
    freeShield: pick(true, false, false, false),
    wavesToWin: pick(3, null, null, null),
  };
  return options.custom ? { ...rules, ...customRules(options) } : rules;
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
