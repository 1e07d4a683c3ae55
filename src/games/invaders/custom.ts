import type { OptionRow } from "#games/presentation";
import { CUSTOM_DEFAULTS, type Rules } from "./model/rules";

function customRow(
  id: keyof typeof CUSTOM_DEFAULTS,
  label: string,
  choices: OptionRow["choices"],
): OptionRow {
  return { id, label, choices, initial: CUSTOM_DEFAULTS[id] };
}

function figures(values: readonly number[], unit = ""): OptionRow["choices"] {
  return values.map((value) => [value, `${value}${unit}`]);
}

export const CUSTOM_ROWS: readonly OptionRow[] = [
  customRow("customShots", "Your shots in flight", figures([1, 2, 3, 4])),
  customRow("customBullets", "Enemy bullets", figures([1, 2, 3, 4, 5, 6])),
  customRow("customFirePercent", "Enemy rate of fire", figures([20, 40, 60, 80, 100], "%")),
  customRow("customLives", "Lives", figures([1, 2, 3, 4, 5, 9])),
  customRow("customBunkers", "Bunkers", [
    ["slices", "Slices"],
    ["bricks", "Bricks"],
    ["by-wave", "By wave"],
    ["none", "None"],
  ]),
];

const BUNKER_WORDS: Readonly<Record<Rules["bunkers"], string>> = {
  slices: "slices",
  bricks: "bricks",
  "by-wave": "mixed",
  none: "open",
};

/** The settings as a score's row shows them. */
export function customNote({ shotsInFlight, bulletsInFlight, fireChance, lives, bunkers }: Rules): string {
  return [
    `${shotsInFlight} ${shotsInFlight === 1 ? "shot" : "shots"}`,
    `${bulletsInFlight} ${bulletsInFlight === 1 ? "bomb" : "bombs"}`,
    `${Math.round(fireChance * 100)}%`,
    `${lives} ${lives === 1 ? "life" : "lives"}`,
    BUNKER_WORDS[bunkers],
  ].join(" ");
}
