export const PART_NAMES = [
  "spread",
  "tail-gun",
  "wingman",
  "missiles",
  "limpets",
  "arc",
  "glaive",
  "pulsar",
  "corona",
  "rail",
  "wake",
  "pierce",
  "homing",
  "overclock",
  "lance",
  "flak",
  "ricochet",
  "long-barrel",
  "point-blank",
  "ambush",
  "ballast",
  "glass",
  "dynamo",
  "armoury",
  "shockwave",
  "capacitor",
  "satellite",
  "scoop",
  "riposte",
  "thrusters",
] as const;
export const EVOLUTION_NAMES = [
  "hailstorm",
  "sunbeam",
  "swarm",
  "tempest",
  "ringworld",
  "pinball",
  "squadron",
  "singularity",
  "comet",
  "mirror",
  "fireworks",
] as const;

export type PartName = (typeof PART_NAMES)[number];
export type EvolutionName = (typeof EVOLUTION_NAMES)[number];
export type SupplyName = "repair" | "ordnance" | "spares" | "bounty";
/** Saved runs and the Logbook hold these names. */
export type UpgradeName = PartName | EvolutionName | SupplyName;

interface Upgrade {
  readonly title: string;
  /** A weapon, a change to the gun and a system each fill a slot. So does an evolution, in place of its pair. */
  readonly kind: "weapon" | "gun" | "system" | "evolution" | "supply";
  readonly ranks: number;
  /** At most three lines of 23 characters. */
  readonly text: string;
  /** What a rank adds and what it costs, in one such line each. */
  readonly gain?: string;
  readonly price?: string;
  readonly icon: string;
}

/** Each takes effect where its rule lives, through `rankOf`, and as a formula that holds for any rank. */
const PARTS: Readonly<Record<PartName, Upgrade>> = {
  spread: {
    title: "Spread",
    kind: "weapon",
    ranks: 2,
    text: "Two more shots fan out. Focus draws them in.",
    gain: "+28% gun damage",
    icon: "bullet-hell/icon-spread",
  },
  "tail-gun": {
    title: "Tail gun",
    kind: "weapon",
    ranks: 1,
    text: "A second gun fires the other way.",
    gain: "Your gun, both ways",
    icon: "bullet-hell/icon-tail-gun",
  },
  wingman: {
    title: "Wingman",
    kind: "weapon",
    ranks: 2,
    text: "A drone flies with you and picks its own targets.",
    gain: "+1.8 damage a second",
    icon: "bullet-hell/icon-wingman",
  },
  missiles: {
    title: "Missiles",
    kind: "weapon",
    ranks: 3,
    text: "A missile finds its own way, and bursts.",
    gain: "+2.4 damage each 1.5 s",
    icon: "bullet-hell/icon-missiles",
  },
  limpets: {
    title: "Limpets",
    kind: "weapon",
    ranks: 2,
    text: "Drops mines that creep up on enemies.",
    gain: "+3.6 damage each 1.8 s",
    icon: "bullet-hell/icon-limpets",
  },
  arc: {
    title: "Arc",
    kind: "weapon",
    ranks: 2,
    text: "Lightning leaps from one near enemy to the next.",
    gain: "+1.5 damage, +1 leap",
    icon: "bullet-hell/icon-arc",
  },
  glaive: {
    title: "Glaive",
    kind: "weapon",
    ranks: 2,
    text: "A blade cuts through all in its way, and comes back.",
    gain: "+1 blade of 1.4 damage",
    icon: "bullet-hell/icon-glaive",
  },
  pulsar: {
    title: "Pulsar",
    kind: "weapon",
    ranks: 2,
    text: "A ring of stars goes out all round you.",
    gain: "+10 stars of 1.7 damage",
    icon: "bullet-hell/icon-pulsar",
  },
  corona: {
    title: "Corona",
    kind: "weapon",
    ranks: 2,
    text: "Burns whatever comes near you.",
    gain: "+2.4 damage a second",
    icon: "bullet-hell/icon-corona",
  },
  rail: {
    title: "Railgun",
    kind: "weapon",
    ranks: 3,
    text: "A slow, heavy shot through enemies and rock alike.",
    gain: "+4 damage each 2.4 s",
    icon: "bullet-hell/icon-rail",
  },
  wake: {
    title: "Hot wake",
    kind: "weapon",
    ranks: 2,
    text: "Fly fast, and your exhaust drifts after enemies.",
    gain: "+3.5 damage a second",
    icon: "bullet-hell/icon-wake",
  },
  pierce: {
    title: "Pierce",
    kind: "gun",
    ranks: 2,
    text: "Shots hit harder, and pass through one more enemy.",
    gain: "+1 enemy, +5% damage",
    icon: "bullet-hell/icon-pierce",
  },
  homing: {
    title: "Homing",
    kind: "gun",
    ranks: 2,
    text: "Shots bend towards the nearest enemy.",
    gain: "Each rank turns harder",
    icon: "bullet-hell/icon-homing",
  },
  overclock: {
    title: "Overclock",
    kind: "gun",
    ranks: 3,
    text: "The gun fires faster.",
    gain: "+18% rate of fire",
    icon: "bullet-hell/icon-overclock",
  },
  lance: {
    title: "Lance",
    kind: "gun",
    ranks: 2,
    text: "Hold focus to fire heavy bolts.",
    gain: "+30% damage in focus",
    icon: "bullet-hell/icon-lance",
  },
  flak: {
    title: "Flak",
    kind: "gun",
    ranks: 2,
    text: "Wrecks burst into a ring of your shots.",
    gain: "+6 stars a wreck",
    icon: "bullet-hell/icon-flak",
  },
  ricochet: {
    title: "Ricochet",
    kind: "gun",
    ranks: 1,
    text: "Shots bounce off rock and the screen's edge, and curve in.",
    gain: "One bounce",
    icon: "bullet-hell/icon-ricochet",
  },
  "long-barrel": {
    title: "Long barrel",
    kind: "gun",
    ranks: 2,
    text: "Faster shots, which hit harder from afar.",
    gain: "+13% damage from afar",
    icon: "bullet-hell/icon-long-barrel",
  },
  "point-blank": {
    title: "Point blank",
    kind: "gun",
    ranks: 2,
    text: "The gun hits far harder up close.",
    gain: "+40% damage up close",
    price: "Weaker from afar",
    icon: "bullet-hell/icon-point-blank",
  },
  ambush: {
    title: "Ambush",
    kind: "gun",
    ranks: 2,
    text: "The gun races just after a teleport.",
    gain: "+45% rate for 1.5 s",
    icon: "bullet-hell/icon-ambush",
  },
  ballast: {
    title: "Ballast",
    kind: "system",
    ranks: 2,
    text: "All your weapons hit harder.",
    gain: "+15% damage",
    price: "You fly slower",
    icon: "bullet-hell/icon-ballast",
  },
  glass: {
    title: "Glass heart",
    kind: "system",
    ranks: 1,
    text: "All your weapons hit much harder.",
    gain: "+33% damage",
    price: "No shield, ever",
    icon: "bullet-hell/icon-glass",
  },
  dynamo: {
    title: "Dynamo",
    kind: "system",
    ranks: 1,
    text: "The shield returns sooner, even in mid-attack.",
    gain: "4 s, or 12 s at a boss",
    price: "Weapons are weaker",
    icon: "bullet-hell/icon-dynamo",
  },
  armoury: {
    title: "Armoury",
    kind: "system",
    ranks: 1,
    text: "Builds a bomb every 40 seconds.",
    gain: "+1 bomb each 40 s",
    price: "The gun is slower",
    icon: "bullet-hell/icon-armoury",
  },
  shockwave: {
    title: "Shockwave",
    kind: "system",
    ranks: 2,
    text: "A teleport lands with a blast that clears bullets.",
    gain: "+5 damage, and wider",
    icon: "bullet-hell/icon-shockwave",
  },
  capacitor: {
    title: "Capacitor",
    kind: "system",
    ranks: 2,
    text: "Teleport recharges sooner.",
    gain: "Recharges 50% faster",
    icon: "bullet-hell/icon-capacitor",
  },
  satellite: {
    title: "Satellite",
    kind: "system",
    ranks: 2,
    text: "A small moon circles you and swallows bullets.",
    gain: "+1 moon",
    icon: "bullet-hell/icon-satellite",
  },
  scoop: {
    title: "Scoop",
    kind: "system",
    ranks: 1,
    text: "Graze from further off. Bombs charge twice as fast.",
    gain: "+70% graze range",
    icon: "bullet-hell/icon-scoop",
  },
  riposte: {
    title: "Riposte",
    kind: "system",
    ranks: 2,
    text: "Each graze fires darts that seek an enemy.",
    gain: "+2 darts a graze",
    icon: "bullet-hell/icon-riposte",
  },
  thrusters: {
    title: "Thrusters",
    kind: "system",
    ranks: 2,
    text: "You fly faster, and fire faster at speed.",
    gain: "+8% speed, +18% rate",
    icon: "bullet-hell/icon-thrusters",
  },
};

/** Offered once both of its pair are at their top rank. The two go on working. */
const EVOLUTIONS: Readonly<
  Record<EvolutionName, Upgrade & { readonly pair: readonly [PartName, PartName] }>
> = {
  hailstorm: {
    title: "Hailstorm",
    kind: "evolution",
    ranks: 1,
    text: "Keep firing to whip up a storm. A teleport ends it.",
    pair: ["spread", "overclock"],
    icon: "bullet-hell/icon-hailstorm",
  },
  sunbeam: {
    title: "Sunbeam",
    kind: "evolution",
    ranks: 1,
    text: "In focus, the gun is one beam through everything.",
    pair: ["lance", "pierce"],
    icon: "bullet-hell/icon-sunbeam",
  },
  swarm: {
    title: "Swarm",
    kind: "evolution",
    ranks: 1,
    text: "Hornets pour out without a pause. No need to aim.",
    pair: ["missiles", "homing"],
    icon: "bullet-hell/icon-swarm",
  },
  tempest: {
    title: "Tempest",
    kind: "evolution",
    ranks: 1,
    text: "Every teleport calls down a storm of lightning.",
    pair: ["arc", "capacitor"],
    icon: "bullet-hell/icon-tempest",
  },
  ringworld: {
    title: "Ringworld",
    kind: "evolution",
    ranks: 1,
    text: "Five moons grind enemies. Focus pulls them close.",
    pair: ["satellite", "corona"],
    icon: "bullet-hell/icon-ringworld",
  },
  pinball: {
    title: "Pinball",
    kind: "evolution",
    ranks: 1,
    text: "Shots bounce from walls and enemies to the next enemy.",
    pair: ["ricochet", "tail-gun"],
    icon: "bullet-hell/icon-pinball",
  },
  squadron: {
    title: "Squadron",
    kind: "evolution",
    ranks: 1,
    text: "Four drones fly abreast, and fire where you aim.",
    pair: ["wingman", "ambush"],
    icon: "bullet-hell/icon-squadron",
  },
  singularity: {
    title: "Singularity",
    kind: "evolution",
    ranks: 1,
    text: "A teleport leaves a black hole that hunts, and eats bullets.",
    pair: ["limpets", "shockwave"],
    icon: "bullet-hell/icon-singularity",
  },
  comet: {
    title: "Comet",
    kind: "evolution",
    ranks: 1,
    text: "At full speed, ram enemies unharmed. Your wake flares.",
    pair: ["wake", "thrusters"],
    icon: "bullet-hell/icon-comet",
  },
  mirror: {
    title: "Mirror",
    kind: "evolution",
    ranks: 1,
    text: "A graze turns the bullets round you on the enemy.",
    pair: ["riposte", "scoop"],
    icon: "bullet-hell/icon-mirror",
  },
  fireworks: {
    title: "Fireworks",
    kind: "evolution",
    ranks: 1,
    text: "Every star of the ring bursts into a ring of its own.",
    pair: ["pulsar", "flak"],
    icon: "bullet-hell/icon-fireworks",
  },
};

/** Used up at once. All but Repair only fill an offer that is short of upgrades. */
const SUPPLIES: Readonly<Record<SupplyName, Upgrade>> = {
  repair: {
    title: "Repair",
    kind: "supply",
    ranks: 0,
    text: "Mends the whole hull. Loads a bomb if there is room.",
    icon: "bullet-hell/icon-repair",
  },
  ordnance: {
    title: "Ordnance",
    kind: "supply",
    ranks: 0,
    text: "Loads two bombs.",
    icon: "bullet-hell/icon-ordnance",
  },
  spares: {
    title: "Spares",
    kind: "supply",
    ranks: 0,
    text: "Brings the shield back, and one more reroll.",
    icon: "bullet-hell/icon-spares",
  },
  bounty: {
    title: "Bounty",
    kind: "supply",
    ranks: 0,
    text: "1,000 points.",
    icon: "bullet-hell/icon-bounty",
  },
};

export const UPGRADES: Readonly<Record<UpgradeName, Upgrade>> = { ...PARTS, ...EVOLUTIONS, ...SUPPLIES };

export function isUpgrade(name: string): name is UpgradeName {
  return Object.hasOwn(UPGRADES, name);
}

export function isSupply(name: UpgradeName): name is SupplyName {
  return UPGRADES[name].kind === "supply";
}

export function pairOf(evolution: EvolutionName): readonly [PartName, PartName] {
  return EVOLUTIONS[evolution].pair;
}

/** What an upgrade can evolve into, and the other half that this takes. */
export function recipeOf(name: UpgradeName): { evolution: EvolutionName; partner: PartName } | undefined {
  for (const evolution of EVOLUTION_NAMES) {
    const [first, second] = pairOf(evolution);
    if (name === first || name === second) return { evolution, partner: name === first ? second : first };
  }
  return undefined;
}
