import type { PowerUp } from "../model/defence/power-ups";

export const POWER_UP_NAMES: Readonly<Record<PowerUp, string>> = {
  rapid: "Rapid fire",
  spread: "Spread",
  lance: "Lance",
  seeker: "Seeker",
  shield: "Shield",
  repair: "Repair",
};
