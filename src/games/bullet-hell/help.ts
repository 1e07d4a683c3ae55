import type { Help } from "#games/presentation";
import { ENEMY_KINDS, ENEMY_NAMES, isFort } from "./model/enemies/enemy-kinds";
import { HAZARDS } from "./model/hazards/hazard-kinds";
import { GRAZE_POINTS } from "./model/player/graze";
import { SHIP_KINDS, SHIP_NAMES, type ShipName } from "./model/player/ship-kinds";
import { SITE_KINDS, SITE_NAMES } from "./model/sites/site";

export const HABITS: Readonly<Record<(typeof ENEMY_NAMES)[number], string>> = {
  dart: "One aimed shot",
  trident: "A three-way fan",
  weaver: "A five-way fan that weaves",
  blinker: "Fires a ring, then teleports",
  rammer: "Charges down its red lane",
  sniper: "Get off its line",
  urchin: "Sheds curling rings",
  carrier: "Launches mites",
  mite: "Pays nothing if launched",
  trawler: "Casts a net of shots",
  sapper: "Lays mines as it circles",
  mortar: "Shells you over the rocks",
  stalker: "Unseen but for its eyes",
  glazier: "Cages you: find the door",
  tug: "Hauls you in. Rock breaks it",
};

const SHIP_NOTES: Readonly<Record<ShipName, string>> = {
  kestrel: "Bolts; teleports anywhere",
  shrike: "Pellets; its dash cuts",
  condor: "Shells; a jump leaves a gun",
};

export const help: Help = {
  goal: "Hunt until the gate opens, follow green arrows to prizes, then outlast the boss and choose your way on. Only the dot at your ship's heart can be shot, and a teleport goes through anything.",
  things: [
    ...SHIP_NAMES.map((name) => ({
      group: "Your ship",
      sheet: SHIP_KINDS[name].sheet,
      name: `Ship: ${SHIP_KINDS[name].title}`,
      note: SHIP_NOTES[name],
    })),
    { sheet: "bullet-hell/icon-dynamo", name: "Shield, over 3 hull", note: "Takes one hit, and returns" },
    ...ENEMY_NAMES.map((name) => ({
      group: "Enemies",
      sheet: ENEMY_KINDS[name].sheet,
      name: `${name.charAt(0).toUpperCase()}${name.slice(1)}: ${ENEMY_KINDS[name].points}`,
      note: HABITS[name],
    })),
    {
      group: "Your ship",
      sheet: "bullet-hell/rose-orb",
      name: `Graze: ${GRAZE_POINTS}`,
      note: "Near misses charge bombs",
    },
    { sheet: "bullet-hell/pip-bomb", name: "Bomb", note: "Clears bullets; 4 at most", isStill: true },
    {
      group: "Hazards",
      sheet: "bullet-hell/asteroid-pebble",
      name: "Asteroid",
      note: "Stops ships and bullets",
      isStill: true,
    },
    ...Object.values(HAZARDS).map(({ icon, title, advice }) => ({ sheet: icon, name: title, note: advice })),
    {
      group: "Gates and prizes",
      sheet: "bullet-hell/pip-gate",
      name: "Gate",
      note: "Kills open it; a boss waits",
    },
    { sheet: "bullet-hell/side-gate", name: "Side gate", note: "To the other first sector" },
    { sheet: "bullet-hell/pip-seal", name: "Seal: a flawless attack", note: "Enough wake a last boss" },
    ...SITE_NAMES.map((name) => {
      const { title, points, task, pip } = SITE_KINDS[name];
      return { sheet: isFort(name) ? ENEMY_KINDS[name].sheet : pip, name: `${title}: ${points}`, note: task };
    }),
    {
      group: "Points and upgrades",
      sheet: "bullet-hell/icon-overclock",
      name: "Chain",
      note: "Quick kills pay up to triple",
    },
    { sheet: "bullet-hell/icon-spread", name: "Upgrades", note: "One of three at each level" },
    {
      sheet: "bullet-hell/orrery-face",
      name: "Boss attack: 2000 to 8000",
      note: "Double if you take no hit",
    },
  ],
};
