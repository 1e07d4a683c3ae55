import { compound, type Shape } from "#engine/physics/collider";
import type { AttackName } from "./attacks";

export const MOTHERSHIP_CLASSES = ["warden", "empress"] as const;

export type MothershipClass = (typeof MOTHERSHIP_CLASSES)[number];

interface Design {
  readonly title: string;
  readonly sheet: string;
  readonly shape: Shape;
  readonly hull: number;
  readonly points: number;
  /** Each gun pod's distance from the middle, in pixels. */
  readonly pods: readonly number[];
  /** Played in turn, over and over. */
  readonly attacks: readonly AttackName[];
}

export const MOTHERSHIPS: Readonly<Record<MothershipClass, Design>> = {
  warden: {
    title: "The Warden",
    sheet: "invaders/warden",
    shape: compound([0, -4, 20], [-26, 0, 13], [26, 0, 13], [-48, 1, 10], [48, 1, 10]),
    hull: 48,
    points: 1000,
    pods: [-44, 44],
    attacks: ["volley", "beam", "volley", "curtain"],
  },
  empress: {
    title: "The Empress",
    sheet: "invaders/empress",
    shape: compound(
      [0, -6, 22],
      [-30, 0, 14],
      [30, 0, 14],
      [-55, 1, 12],
      [55, 1, 12],
      [-78, 1, 11],
      [78, 1, 11],
    ),
    hull: 72,
    points: 2500,
    pods: [-74, -40, 40, 74],
    attacks: ["curtain", "volley", "beam", "brood", "volley", "beam"],
  },
};
