import { SHADES } from "#engine/art/palette";
import type { GameEvent } from "#engine/model/world";
import { all, animate, type Cue, semitones, shake, shockwave } from "#engine/render/cue";
import { banner, eventText, floatText, points } from "#engine/render/text-effects";
import type { SectorEvent } from "../../model/sector/events";
import { explode, fireball, LARGE_ENEMY, sparkle, warpIn } from "../custom-effects";
import { arenaBanner } from "./headlines";
import { LIFT } from "./lift";

/** Below the goal and the hazard's notice. */
const HUNT_BANNER_TOP = 56;

export const sectorCues: Readonly<Record<SectorEvent, Cue>> = {
  "enemy-hit": { sound: "bullet-hell.hit", effect: sparkle(4, ["amberLight", "amber", "white"]) },
  "enemy-killed": {
    sound: ({ amount = 0 }: GameEvent): string =>
      amount > LARGE_ENEMY ? "bullet-hell.blast" : "bullet-hell.kill",
    effect: explode,
  },
  "enemy-shot": {
    sound: "bullet-hell.enemy-shot",
    pitch: ({ amount = 0 }: GameEvent): number => 1.5 - amount / 30,
    effect: animate("common/glint-hostile", 0.15),
  },
  "enemy-alerted": { sound: "bullet-hell.alert", effect: floatText("!", "pink", LIFT) },
  "enemy-warning": { sound: "bullet-hell.lock-on" },
  "enemy-blink": {
    sound: "bullet-hell.blink",
    effect: all(shockwave("violet", 24), sparkle(8, ["violet", "pinkLight"])),
  },
  "enemy-ram": { sound: "bullet-hell.ram", effect: sparkle(12, ["amber", "red", "rustLight"]) },
  "enemy-launch": { sound: "bullet-hell.launch", effect: animate("common/glint-hostile", 0.25) },
  "enemy-haul": { sound: "sectors.haul", effect: shockwave("violet", 30) },
  "shell-lobbed": { sound: "sectors.lob", effect: sparkle(8, SHADES.amber) },
  "shell-landed": {
    sound: "sectors.shell",
    effect: all(animate("common/explosion", 0.4), shockwave("red"), shake(2)),
  },

  "mine-laid": { sound: "sectors.mine-laid", effect: shockwave("red", 30) },
  "mine-lit": { sound: "sectors.fuse", effect: animate("common/glint-hostile", 0.2) },
  "mine-blown": {
    sound: "sectors.mine",
    rumble: 0.4,
    effect: all(explode, shockwave("amberLight"), sparkle(24, SHADES.amber, 260)),
  },
  "flare-warning": { sound: "sectors.flare-warning", rumble: 0.2 },
  "flare-broke": { sound: "sectors.flare", rumble: 0.5, effect: shake(2) },
  "floe-knocked": { sound: "sectors.knock", effect: sparkle(6, SHADES.steel) },
  "floe-crashed": {
    sound: "sectors.crash",
    rumble: 0.3,
    effect: all(sparkle(20, ["cyanLight", "white"], 220), shake(2)),
  },
  "well-fed": { sound: "sectors.swallow", effect: shockwave("sea", 90, 0.5) },

  "chain-raised": {
    sound: "bullet-hell.chain",
    pitch: ({ amount = 0 }: GameEvent): number => semitones(5 * (amount - 2)),
    effect: all(
      floatText(({ amount }) => `Points ×${amount}`, "amber", LIFT),
      shockwave("amber", 40),
    ),
  },
  "chain-broken": { sound: "bullet-hell.chain-broken", effect: floatText("Chain lost", "steel", LIFT) },

  "site-found": { sound: "bullet-hell.site-found", effect: shockwave("green", 160, 0.8) },
  "site-cleared": {
    sound: "bullet-hell.site-cleared",
    rumble: 0.5,
    effect: all(
      floatText(eventText, "greenLight", 2 * LIFT),
      points(3 * LIFT),
      shockwave("greenLight", 200, 0.7),
      sparkle(40, SHADES.green, 320),
    ),
  },
  "buoy-lit": {
    sound: "bullet-hell.buoy",
    pitch: ({ amount = 0 }: GameEvent): number => semitones(amount),
    effect: all(shockwave("greenLight", 50), sparkle(16, SHADES.green, 200)),
  },
  "relay-lost": {
    sound: "bullet-hell.time-up",
    effect: floatText("Too slow: start again", "steelLight", LIFT),
  },
  salvaging: {
    sound: "bullet-hell.salvage",
    pitch: ({ amount = 0 }: GameEvent): number => 1 + amount,
    effect: sparkle(5, SHADES.green),
  },
  "fort-fell": {
    sound: "bullet-hell.bomb",
    rumble: 0.9,
    effect: all(fireball, shockwave("amberLight", 420, 0.8), shake(8, "white")),
  },

  "sector-entered": {
    sound: "bullet-hell.warp",
    effect: all(
      warpIn,
      banner(
        eventText,
        ({ amount }) => (amount ? `${amount} kills open the gate` : "The gate is open"),
        "cyan",
        HUNT_BANNER_TOP,
      ),
      shockwave("cyan", 90, 0.6),
    ),
  },
  "gate-opened": {
    sound: "bullet-hell.gate",
    effect: banner("The gate is open", "Follow the violet arrow", "violet", HUNT_BANNER_TOP),
  },
  "side-gate-shut": {
    sound: "sectors.shut",
    effect: all(shockwave("violet", 36), sparkle(16, SHADES.violet)),
  },
  "fork-opened": { sound: "sectors.fork" },
  "seals-won": {
    sound: "sectors.seals-won",
    effect: arenaBanner("Every seal is yours", "A last boss waits at the end", "amber"),
  },
  "seals-missed": {
    sound: "sectors.seals-missed",
    effect: arenaBanner(
      "The last boss sleeps",
      ({ amount }) => `Too few attacks are left to win ${amount} seals`,
      "steelLight",
    ),
  },
};
