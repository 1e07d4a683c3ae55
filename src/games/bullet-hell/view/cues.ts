import { type Colour, SHADES } from "#engine/art/palette";
import type { GameEvent } from "#engine/model/world";
import { all, animate, type Cue, type EventEffect, semitones, shake, shockwave } from "#engine/render/cue";
import { banner, eventText, floatText, points } from "#engine/render/text-effects";
import type { RunEvent } from "../model/run";
import {
  afterimage,
  experienceOrbs,
  explode,
  fireball,
  LARGE_ENEMY,
  sparkle,
  teleportBeam,
  warpIn,
} from "./custom-effects";

/** Below the goal, and above the upgrade cards, which may appear at the same time. */
const HUNT_BANNER_TOP = 36;
/** Below the boss. In an arena, banners come only while nothing is being fired. */
const ARENA_BANNER_TOP = 226;
/** In pixels: words float up from above the hull. */
const LIFT = 14;

const titleOf = ({ text = "" }: GameEvent): string => text.split("\n")[0] ?? "";
const subtitleOf = ({ text = "" }: GameEvent): string => text.split("\n")[1] ?? "";

/** For an event whose text is a title, and perhaps a line to go under it. */
function announce(colour: Colour): EventEffect {
  return banner(titleOf, subtitleOf, colour, ARENA_BANNER_TOP);
}

export const bulletHellCues: Readonly<Record<RunEvent, Cue>> = {
  shot: { sound: "bullet-hell.shot", effect: animate("common/glint-cyan", 0.07) },
  "shot-blocked": { sound: "bullet-hell.chip", effect: sparkle(3, ["steelLight", "rustLight", "cyan"], 90) },
  // Side shots are silent, or a full spread would drown the music.
  "spark-spent": { sound: null, effect: sparkle(1, ["cyan", "amberLight"], 90) },
  "bullet-blocked": { sound: null, effect: sparkle(2, ["pink", "pinkLight"], 60) },
  "bullet-cleared": { sound: null, effect: animate("common/glint-cyan", 0.45) },
  graze: {
    sound: "bullet-hell.graze",
    pitch: ({ amount = 0 }: GameEvent): number => 1 + amount / 2,
    effect: sparkle(3, ["white", "amberLight"]),
  },

  bump: {
    sound: "bullet-hell.bump",
    rumble: 0.25,
    effect: all(sparkle(8, ["amberLight", "steelLight", "white"]), shake(1.5)),
  },
  "teleport-out": { sound: null, effect: afterimage },
  "teleport-in": {
    sound: "bullet-hell.teleport",
    rumble: 0.2,
    effect: all(teleportBeam, shockwave("cyanLight", 34), sparkle(14, ["cyan", "cyanLight", "white"], 170)),
  },
  "teleport-ready": { sound: "bullet-hell.ready", effect: shockwave("cyan", 22, 0.2) },
  refused: { sound: "bullet-hell.refused", effect: shockwave("steel", 20, 0.2) },
  shockwave: { sound: "bullet-hell.shockwave", effect: all(shockwave("cyan"), shake(2)) },
  bomb: {
    sound: "bullet-hell.bomb",
    rumble: 0.9,
    effect: all(
      shockwave("amberLight"),
      shockwave("amber", 700, 0.9),
      sparkle(60, ["amber", "amberLight", "white"], 700),
      shake(6, "amberLight"),
    ),
  },
  "bomb-earned": { sound: "bullet-hell.bomb-earned", effect: floatText("+1 bomb", "amber", LIFT) },

  "saved-by-bomb": {
    sound: "bullet-hell.shield-lost",
    effect: floatText("Saved by a bomb", "amberLight", LIFT),
  },
  "shield-lost": {
    sound: "bullet-hell.shield-lost",
    rumble: 0.5,
    effect: all(animate("common/plasma-burst", 0.35), sparkle(24, SHADES.cyan, 220), shake(4)),
  },
  "shield-back": { sound: "bullet-hell.shield-back", effect: shockwave("cyanLight", 20) },
  "hull-hit": { sound: "bullet-hell.hull-hit", rumble: 0.9, effect: all(explode, shake(7, "pinkDark")) },
  "ship-lost": {
    sound: "bullet-hell.ship-lost",
    rumble: 1,
    effect: all(
      explode,
      animate("common/explosion-large", 0.9),
      shockwave("cyan", 160, 0.9),
      shake(9, "pinkDark"),
    ),
  },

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

  experience: { sound: null, effect: experienceOrbs },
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

  "level-up": { sound: "bullet-hell.level-up" },
  "card-selected": { sound: "common.move" },
  upgraded: {
    sound: "bullet-hell.upgraded",
    effect: all(
      shockwave("green", 60, 0.5),
      sparkle(20, ["green", "greenLight"], 200),
      floatText(eventText, "greenLight", LIFT),
    ),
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

  "boss-entered": {
    sound: "bullet-hell.alarm",
    rumble: 0.6,
    effect: all(warpIn, announce("pink"), shake(3)),
  },
  "boss-hit": {
    sound: "bullet-hell.boss-hit",
    effect: all(animate("common/glint-amber", 0.12), sparkle(2, ["amberLight", "white"])),
  },
  "boss-shot": { sound: "bullet-hell.boss-shot" },
  "boss-charge": { sound: "bullet-hell.charge" },
  "laser-warning": { sound: "bullet-hell.lock-on" },
  "laser-fired": { sound: "bullet-hell.laser", effect: shake(2) },
  "attack-announced": { sound: "bullet-hell.announce" },
  "attack-broken": {
    sound: "bullet-hell.blast",
    rumble: 0.7,
    effect: all(
      explode,
      animate("common/explosion-large", 0.6),
      shockwave("amberLight", 420, 0.8),
      shake(6, "white"),
    ),
  },
  "attack-flawless": {
    sound: "bullet-hell.flawless",
    effect: banner("Flawless", ({ points }) => `No-hit bonus +${points}`, "amber", ARENA_BANNER_TOP),
  },
  "attack-passed": {
    sound: "bullet-hell.time-up",
    effect: banner("Time up", "No points", "steelLight", ARENA_BANNER_TOP),
  },
  countdown: { sound: "bullet-hell.countdown" },
  "boss-cracking": { sound: "bullet-hell.kill", rumble: 0.4, effect: all(explode, shake(3)) },
  "boss-killed": {
    sound: "bullet-hell.boss-killed",
    rumble: 1,
    effect: all(
      fireball,
      shockwave("white", 480, 0.7),
      shockwave("amberLight", 480, 1.1),
      shockwave("amber", 480, 1.5),
      shake(12, "white"),
      announce("amber"),
    ),
  },
};
