import { compound, type Shape } from "#engine/physics/collider";
import type { AttackName } from "./attacks";

export const MOTHERSHIP_CLASSES = ["warden", "empress", "prism", "eclipse"] as const;

export type MothershipClass = (typeof MOTHERSHIP_CLASSES)[number];

interface Design {
  readonly title: string;
  readonly sheet: string;
  readonly shape: Shape;
  readonly hull: number;
  readonly points: number;
  /** Each gun pod's distance from the middle, in pixels. While any lives, the ship is shielded. */
  readonly pods: readonly number[];
  /**
   * What else keeps shots off it: a shield for as long as its brood lives, mirrors that circle it, or a shell
   * that only a blast beneath it opens.
   */
  readonly guard: "brood" | "mirrors" | "shell" | null;
  /** Played in turn, over and over. */
  readonly attacks: readonly AttackName[];
}

export const MOTHERSHIPS: Readonly<Record<MothershipClass, Design>> = {
  warden: {
    title: "The Warden",
    sheet: "invaders/warden",
    shape: compound([0, -4, 20], [-26, 0, 13], [26, 0, 13], [-48, 1, 10], [48, 1, 10]),
    hull: 64,
    points: 1000,
    pods: [-44, 44],
    guard: null,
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
    hull: 110,
    points: 2500,
    pods: [-74, -40, 40, 74],
    guard: "brood",
    attacks: ["curtain", "volley", "brood", "volley"],
  },
  prism: {
    title: "The Prism",
    sheet: "invaders/prism",
    shape: compound([0, -6, 22], [-22, 2, 12], [22, 2, 12], [-36, 2, 8], [36, 2, 8]),
    hull: 110,
    points: 4000,
    pods: [],
    guard: "mirrors",
    attacks: ["hail", "volley", "hail", "jaws"],
  },
  eclipse: {
    title: "The Eclipse",
    sheet: "invaders/eclipse",
    shape: compound([0, -10, 32], [-42, -2, 14], [42, -2, 14], [-66, 2, 11], [66, 2, 11]),
    hull: 150,
    points: 8000,
    pods: [],
    guard: "shell",
    attacks: ["jaws", "beam", "hail", "volley", "curtain"],
  },
};
