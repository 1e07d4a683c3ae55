import type { HordeName } from "../../model/onslaught/horde-kinds";

export const HABITS: Readonly<Record<HordeName, string>> = {
  gnat: "The bulk of Onslaught's horde",
  wasp: "Fast, and curls in from a side",
  husk: "Slow, and slow to die",
  spitter: "Hangs back, and shoots",
  lancer: "Charges down its red line",
  pod: "Bursts into three gnats",
  locust: "Swarms down a green lane",
  matriarch: "Elite: hatches wasps",
  bombard: "Elite: fires rings and fans",
  juggernaut: "Elite: charges",
};

export function titleOf(name: HordeName): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}
