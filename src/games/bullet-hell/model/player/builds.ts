import type { Options } from "#engine/model/setup";
import type { PartName } from "./upgrades";

/** Links hold these names. */
export const BUILD_NAMES = [
  "standard",
  "gunner",
  "sniper",
  "hive",
  "storm",
  "brawler",
  "trickster",
  "warden",
  "bare",
] as const;

export type BuildName = (typeof BUILD_NAMES)[number];

interface Build {
  readonly title: string;
  /** The most wanted first. */
  readonly parts: readonly PartName[];
}

/** What a run that skips ahead is lent, and what the autopilot looks for among the cards. */
export const BUILDS: Readonly<Record<BuildName, Build>> = {
  standard: {
    title: "Standard",
    parts: ["spread", "capacitor", "pierce", "homing", "overclock", "flak", "long-barrel"],
  },
  gunner: {
    title: "Gunner",
    parts: ["spread", "overclock", "wingman", "ambush", "ballast", "pierce", "armoury"],
  },
  sniper: {
    title: "Sniper",
    parts: ["lance", "pierce", "rail", "long-barrel", "glass", "overclock", "capacitor"],
  },
  hive: {
    title: "Hive",
    parts: ["missiles", "homing", "limpets", "shockwave", "wingman", "ballast", "dynamo"],
  },
  storm: { title: "Storm", parts: ["arc", "capacitor", "ambush", "wingman", "glaive", "shockwave", "rail"] },
  brawler: {
    title: "Brawler",
    parts: ["wake", "thrusters", "corona", "satellite", "point-blank", "glaive", "arc"],
  },
  trickster: {
    title: "Trickster",
    parts: ["tail-gun", "ricochet", "pulsar", "flak", "overclock", "glaive", "long-barrel"],
  },
  warden: {
    title: "Warden",
    parts: ["riposte", "scoop", "rail", "satellite", "corona", "limpets", "dynamo"],
  },
  bare: { title: "None", parts: [] },
};

export function buildNamed({ build }: Options): BuildName {
  return BUILD_NAMES.find((name) => name === build) ?? "standard";
}
