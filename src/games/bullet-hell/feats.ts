import { type Feat, isAtLeast, type Measure } from "#games/feats";
import type { Figures } from "#games/logbook-figures";
import { attackFiles } from "./attack-files";
import { attacksCaptured } from "./attack-record";
import { evolutionsFound } from "./evolution-record";
import { type BossName, nameInSentence } from "./model/bosses";
import { EVOLUTION_NAMES } from "./model/player/upgrades";
import type { Run, RunEvent } from "./model/run";
import { ONSLAUGHT_FEATS } from "./onslaught-record";

const ATTACK_ENDS: readonly RunEvent[] = ["attack-broken", "attack-passed"];

const everyAttack = (): number => attackFiles.value.length;

/** A whole run has three bosses of six attacks, by any route. The last boss comes after the win. */
const ATTACKS_PER_BOSS = 6;
const ATTACKS_PER_RUN: number = 3 * ATTACKS_PER_BOSS;

/** As an attack ends: how many a run from the first sector has got through. */
function attacksPassed({ setup, practice, route, sectorIndex, fight, onslaught }: Run): number {
  if (route.firstLeg > 0 || practice || setup.options.singleLevel || route.isRush || onslaught || !fight)
    return 0;
  return Math.floor(ATTACKS_PER_BOSS * (sectorIndex + fight.index / fight.attacks.length));
}

/**
 * Credits a boss that was beaten before the Logbook was kept, by the sector that comes after it. For a player who has
 * since met the other boss of that leg, it takes the last attack too.
 */
function wasPassed(lastAttack: string, nextSector: string, other: BossName): (figures: Figures) => number {
  return (figures: Figures): number => {
    const hasMetOther = attackFiles.value.some(({ id, boss }) => boss === other && figures.hasReached(id));
    return figures.hasReached(nextSector) && (!hasMetOther || figures.hasReached(lastAttack)) ? Infinity : 0;
  };
}

function beat(boss: BossName): Omit<Feat<Run>, "title" | "tier" | "emblem"> {
  return {
    id: boss,
    task: `Beat ${nameInSentence(boss)}.`,
    goal: (): number => attackFiles.value.filter((attack) => attack.boss === boss).length,
    unit: "attacks",
    on: ATTACK_ENDS,
    measure: ({ fight, practice }: Run): number => (!practice && fight?.boss.name === boss ? fight.index : 0),
  };
}

export const FEATS: readonly Feat<Run>[] = [
  {
    id: "gate",
    title: "Knock Knock",
    task: "Hunt until a gate opens.",
    tier: "bronze",
    emblem: "bullet-hell/dart",
    goal: 1,
    on: ["gate-opened"],
    measure: (): Measure => true,
  },
  {
    id: "capture",
    opens: "the Shrike",
    title: "Clean Catch",
    task: "Capture a boss attack: break it, and take no hit.",
    tier: "bronze",
    emblem: "logbook/star",
    goal: 1,
    total: attacksCaptured,
  },
  {
    id: "evolve",
    opens: "the Condor",
    title: "Greater Than Its Parts",
    task: "Evolve a pair of upgrades.",
    tier: "bronze",
    emblem: "bullet-hell/icon-comet",
    goal: 1,
    total: evolutionsFound,
  },
  {
    id: "sites",
    title: "Sightseer",
    task: "Clear three sites in one run.",
    tier: "bronze",
    emblem: "logbook/flag",
    goal: 3,
    unit: "sites",
    on: ["site-cleared"],
    measure: ({ record }: Run): Measure => record.sites,
  },
  {
    ...beat("orrery"),
    title: "Stopped Clock",
    tier: "bronze",
    emblem: "logbook/clock",
    total: wasPassed("eclipse", "sector-2", "foundry"),
  },
  { ...beat("foundry"), title: "Down Tools", tier: "bronze", emblem: "bullet-hell/icon-armoury" },
  {
    id: "chain",
    title: "Chain Reaction",
    task: "Make a chain of 16 kills.",
    tier: "silver",
    emblem: "logbook/bolt",
    goal: 16,
    unit: "kills",
    on: ["enemy-killed"],
    measure: ({ record }: Run): Measure => record.bestChain,
  },
  {
    id: "graze",
    title: "Close Shave",
    task: "Graze 150 bullets in one sector.",
    tier: "silver",
    emblem: "bullet-hell/ship",
    goal: 150,
    unit: "grazes",
    on: ["bomb-earned", "gate-opened", "ship-lost", ...ATTACK_ENDS],
    measure: ({ grazes }: Run): Measure => grazes,
  },
  {
    ...beat("medusa"),
    title: "Stare Down",
    tier: "silver",
    emblem: "logbook/eye",
    total: wasPassed("snare", "sector-3", "moth"),
  },
  { ...beat("professor"), title: "Graduation", tier: "silver", emblem: "logbook/mortarboard" },
  { ...beat("moth"), title: "Lights Out", tier: "silver", emblem: "logbook/flame" },
  { ...beat("leviathan"), title: "The Big One", tier: "silver", emblem: "bullet-hell/icon-glaive" },
  { ...beat("eidolon"), title: "Know Thyself", tier: "gold", emblem: "bullet-hell/icon-mirror" },
  {
    id: "master",
    title: "With Honours",
    task: "Win a whole run on Master or harder.",
    tier: "gold",
    emblem: "logbook/crown",
    goal: ATTACKS_PER_RUN,
    unit: "attacks",
    on: ATTACK_ENDS,
    measure: (run: Run): Measure => isAtLeast("master", run) && attacksPassed(run),
  },
  {
    id: "every-capture",
    title: "Collector",
    task: "Capture every boss attack. Practice counts.",
    tier: "gold",
    emblem: "logbook/laurel",
    goal: everyAttack,
    unit: "attacks",
    total: attacksCaptured,
  },
  {
    id: "every-evolution",
    title: "Origin of Species",
    task: "Find every evolution.",
    tier: "gold",
    emblem: "bullet-hell/icon-singularity",
    goal: EVOLUTION_NAMES.length,
    unit: "evolutions",
    total: evolutionsFound,
  },
  {
    id: "inhuman",
    title: "Eye of the Storm",
    task: "Win a whole run on InHuman.",
    tier: "gold",
    emblem: "logbook/skull",
    goal: ATTACKS_PER_RUN,
    unit: "attacks",
    on: ATTACK_ENDS,
    measure: (run: Run): Measure => isAtLeast("inhuman", run) && attacksPassed(run),
  },
  ...ONSLAUGHT_FEATS,
];
