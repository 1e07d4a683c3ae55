import { byDifficulty } from "#engine/model/setup";
import { lerp } from "#engine/physics/vector";
import type { Run } from "../run";
import type { HordeName } from "./horde-kinds";
import { MINUTE, type Onslaught, WINNING_CLOCK } from "./onslaught";

export type Formation = "elite" | "pack" | "pincer" | "wall" | "ring" | "stampede";

/** At which second of its wave, in what shape, and of what. */
export type Surge = readonly [second: number, formation: Formation, name: HordeName];

/** One minute. */
export interface Wave {
  readonly title: string;
  readonly hint: string;
  /** On Classic: how many enemies come each second as it begins. That rises evenly to the next wave's. */
  readonly rate: number;
  /** How many of each hundred are of these kinds. The rest are gnats. */
  readonly mix: Readonly<Partial<Record<HordeName, number>>>;
  readonly surges: readonly Surge[];
  /** It begins with a boss, and the horde has whatever is left of the minute. */
  readonly hasBoss?: boolean;
}

const BOSS = { title: "The horde scatters", hint: "Something worse is coming", surges: [], hasBoss: true };

// biome-ignore format: a wave's surges read as one timeline
export const WAVES: readonly Wave[] = [
  {
    title: "Onslaught", hint: "Last for 15 minutes", rate: 2, mix: {},
    surges: [[12, "pack", "gnat"], [26, "elite", "bombard"], [46, "ring", "gnat"]],
  },
  {
    title: "Wasps", hint: "They come at you from the side", rate: 3.5, mix: { wasp: 20 },
    surges: [[2, "pack", "wasp"], [20, "elite", "matriarch"], [44, "pincer", "wasp"]],
  },
  {
    title: "Husks", hint: "Too thick to shoot through: go round, or jump", rate: 6, mix: { wasp: 8, husk: 10 },
    surges: [[2, "wall", "husk"], [20, "elite", "juggernaut"], [40, "ring", "husk"]],
  },
  { ...BOSS, rate: 9, mix: { wasp: 10, husk: 8 } },
  {
    title: "Spitters", hint: "They hang back, and shoot", rate: 13, mix: { wasp: 5, husk: 5, spitter: 10 },
    surges: [[2, "pincer", "spitter"], [12, "elite", "bombard"], [30, "ring", "gnat"], [40, "elite", "matriarch"]],
  },
  {
    title: "Locusts", hint: "Get out of the green lane", rate: 19, mix: { husk: 6, spitter: 3 },
    surges: [
      [3, "stampede", "locust"], [10, "elite", "juggernaut"], [16, "stampede", "locust"], [28, "stampede", "locust"],
      [34, "elite", "bombard"], [44, "stampede", "locust"], [46, "stampede", "locust"],
    ],
  },
  { ...BOSS, rate: 27, mix: { wasp: 8, husk: 6, spitter: 3 } },
  {
    title: "Lancers", hint: "Step off the red line", rate: 36, mix: { wasp: 4, husk: 5, lancer: 8 },
    surges: [[2, "pincer", "lancer"], [10, "elite", "juggernaut"], [26, "wall", "husk"], [36, "elite", "matriarch"], [48, "ring", "wasp"]],
  },
  {
    title: "Pods", hint: "Each bursts into three gnats", rate: 46, mix: { pod: 14, spitter: 2, lancer: 2 },
    surges: [[2, "wall", "pod"], [10, "elite", "matriarch"], [24, "stampede", "locust"], [34, "elite", "bombard"], [42, "ring", "pod"]],
  },
  { ...BOSS, rate: 58, mix: { wasp: 6, husk: 5, pod: 6, lancer: 2 } },
  {
    title: "The vice", hint: "Rings within rings: make a door", rate: 72, mix: { husk: 4, spitter: 2, pod: 4 },
    surges: [
      [2, "ring", "husk"], [6, "ring", "gnat"], [10, "elite", "bombard"], [20, "ring", "pod"], [24, "ring", "wasp"],
      [34, "elite", "juggernaut"], [40, "ring", "husk"], [44, "ring", "lancer"],
    ],
  },
  {
    title: "The plague", hint: "Lanes from every side", rate: 88, mix: { wasp: 10, husk: 3, lancer: 1 },
    surges: [
      [3, "stampede", "locust"], [5, "stampede", "locust"], [10, "elite", "matriarch"], [18, "stampede", "locust"],
      [20, "stampede", "locust"], [30, "elite", "bombard"], [38, "stampede", "locust"], [40, "stampede", "locust"],
      [42, "stampede", "locust"],
    ],
  },
  { ...BOSS, rate: 106, mix: { wasp: 5, husk: 4, spitter: 1, pod: 4 } },
  {
    title: "The royal guard", hint: "Three elites at once", rate: 126, mix: { wasp: 4, husk: 4, spitter: 1, pod: 4 },
    surges: [[6, "elite", "matriarch"], [7, "elite", "bombard"], [8, "elite", "juggernaut"], [30, "wall", "husk"], [44, "pincer", "wasp"]],
  },
  {
    title: "The flood", hint: "All of them. Hold for one minute", rate: 150,
    mix: { wasp: 5, husk: 4, spitter: 1, lancer: 1, pod: 4 },
    surges: [[4, "ring", "gnat"], [14, "stampede", "locust"], [22, "wall", "pod"], [32, "ring", "wasp"], [42, "stampede", "locust"], [46, "ring", "husk"]],
  },
];

const TOP_RATE = 170;
/** After the last wave, those from this one on come round again, at the top rate. */
const FIRST_REPEATED = 6;
/** What the horde's health is multiplied by at the win, and how much more of that each further minute adds. */
const TOUGHNESS = { atWin: 5, morePerMinute: 0.3 } as const;
const HASTE_PER_MINUTE = 0.08;

export function waveAt(index: number): Wave {
  const repeated = FIRST_REPEATED + ((index - WAVES.length) % (WAVES.length - FIRST_REPEATED));
  return (WAVES[index] ?? WAVES[repeated]) as Wave;
}

/** In enemies a second, before any reinforcements. */
export function rateOf({ setup }: Run, { clock }: Onslaught): number {
  const minute = Math.floor(clock / MINUTE);
  const from = WAVES[minute]?.rate ?? TOP_RATE;
  const to = WAVES[minute + 1]?.rate ?? TOP_RATE;
  return lerp(from, to, clock / MINUTE - minute) * byDifficulty(setup.difficulty)(0.85, 1, 1.15, 1.3);
}

/** Every blow to the horde is divided by this. The first minute's gnats die of one shot at any difficulty. */
export function toughnessOf({ setup }: Run, onslaught: Onslaught): number {
  const growth = (TOUGHNESS.atWin - 1) * byDifficulty(setup.difficulty)(0.7, 1, 1.25, 1.5);
  const late = Math.max(0, onslaught.clock - MINUTE) / (WINNING_CLOCK - MINUTE);
  return (1 + (growth * late * (1 + late)) / 2) * (1 + TOUGHNESS.morePerMinute * overtime(onslaught));
}

/** Every enemy's speed is multiplied by this. */
export function hasteOf({ setup }: Run, onslaught: Onslaught): number {
  return byDifficulty(setup.difficulty)(0.85, 1, 1.1, 1.2) + HASTE_PER_MINUTE * overtime(onslaught);
}

/** In minutes since the win. */
function overtime({ clock }: Onslaught): number {
  return Math.max(0, clock - WINNING_CLOCK) / MINUTE;
}
