export const HAZARD_NAMES = ["currents", "mines", "flares", "fog", "ice", "wells"] as const;

export type HazardName = (typeof HAZARD_NAMES)[number];

export interface HazardKind {
  readonly title: string;
  /** What to do about it, in at most 30 characters. */
  readonly advice: string;
  /** For its sector's card. */
  readonly text: string;
  readonly icon: string;
}

export const HAZARDS: Readonly<Record<HazardName, HazardKind>> = {
  currents: {
    title: "Currents",
    advice: "Ride them, or fly across",
    text: "Rivers of gas carry you and your pursuers along.",
    icon: "bullet-hell/hazard-currents",
  },
  mines: {
    title: "Mines",
    advice: "Shoot one when enemies pass",
    text: "One sets off the next, and the blast takes enemies too.",
    icon: "bullet-hell/hazard-mines",
  },
  flares: {
    title: "Solar flares",
    advice: "Shelter behind rock",
    text: "A wall of fire sweeps by. Hide in a rock's shadow, or jump it.",
    icon: "bullet-hell/hazard-flares",
  },
  fog: {
    title: "Fog",
    advice: "It hides them, and you too",
    text: "It hides enemies, but never a bullet. Slip in to lose them.",
    icon: "bullet-hell/hazard-fog",
  },
  ice: {
    title: "Drifting ice",
    advice: "Shoot floes into enemies",
    text: "Cover that will not keep still. Shoot a floe to crush what is behind it.",
    icon: "bullet-hell/hazard-ice",
  },
  wells: {
    title: "Gravity wells",
    advice: "Keep clear of the core",
    text: "They drag ships in and bend every shot. The core crushes.",
    icon: "bullet-hell/hazard-wells",
  },
};
