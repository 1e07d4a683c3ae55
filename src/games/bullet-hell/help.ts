import { ENEMY_KINDS, ENEMY_NAMES } from "../../model/modes/bullet-hell/enemies/enemy-kinds";
import { GRAZE_POINTS } from "../../model/modes/bullet-hell/player/graze";
import { SITE_KINDS } from "../../model/modes/bullet-hell/sites/site";
import type { Help } from "../cabinet";

const HABITS: Readonly<Record<(typeof ENEMY_NAMES)[number], string>> = {
  dart: "One aimed shot",
  trident: "A three-way fan",
  weaver: "A five-way fan that weaves",
  blinker: "Fires a ring, then teleports",
  rammer: "Charges down its red lane",
  sniper: "Get off its line",
  urchin: "Sheds curling rings",
  carrier: "Launches mites",
  mite: "Pays nothing if launched",
};

export const help: Help = {
  goal: "Hunt until the gate opens, follow green arrows to prizes, then outlast the boss's six attacks. Three sectors. Only the dot at your ship's heart can be shot, and a teleport goes through anything.",
  things: [
    { sheet: "bullet-hell/ship", name: "Your ship", note: "3 hull; the shield returns" },
    ...ENEMY_NAMES.map((name) => ({
      sheet: ENEMY_KINDS[name].sheet,
      name: `${name.charAt(0).toUpperCase()}${name.slice(1)}: ${ENEMY_KINDS[name].points}`,
      note: HABITS[name],
    })),
    { sheet: "bullet-hell/rose-orb", name: `Graze: ${GRAZE_POINTS}`, note: "Near misses charge bombs" },
    { sheet: "bullet-hell/pip-bomb", name: "Bomb", note: "Clears every bullet" },
    { sheet: "bullet-hell/asteroid-pebble", name: "Asteroid", note: "Stops ships and bullets" },
    { sheet: "bullet-hell/pip-gate", name: "Gate", note: "Kills open it; a boss waits" },
    {
      sheet: "bullet-hell/buoy",
      name: `Relay: ${SITE_KINDS.relay.points}`,
      note: "Race its buoys for a repair",
    },
    {
      sheet: SITE_KINDS.derelict.pip,
      name: `Derelict: ${SITE_KINDS.derelict.points}`,
      note: "Hold its ring for an upgrade",
    },
    { sheet: SITE_KINDS.mill.pip, name: `Fort: ${SITE_KINDS.mill.points}`, note: "Destroy it for two bombs" },
    { sheet: "bullet-hell/icon-overclock", name: "Chain", note: "Quick kills pay up to triple" },
    { sheet: "bullet-hell/icon-spread", name: "Upgrades", note: "One of three at each level" },
    {
      sheet: "bullet-hell/orrery-face",
      name: "Boss attack: 2000 to 5000",
      note: "Double if you take no hit",
    },
  ],
};
