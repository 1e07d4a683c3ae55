import { type Ink, SHADES } from "#engine/art/palette";
import type { GameEvent } from "#engine/model/world";
import { banner, ownText, points, say } from "#engine/render/captions";
import { all, animate, type Cue, type Show, semitones, shake, shockwave } from "#engine/render/cue";
import type { RunEvent } from "../model/run";
import { afterimage, arrive, fireball, LARGE_ENEMY, motes, sparkle, streak, wreck } from "./shows";

/** Between the goal and the title of the cards, which the same kill may deal. */
const HUNT_BANNER_TOP = 36;
/** Below the boss. In an arena, banners come only while nothing is being fired. */
const ARENA_BANNER_TOP = 226;
/** In pixels: words float up from above the hull. */
const LIFT = 14;

const titleOf = ({ text = "" }: GameEvent): string => text.split("\n")[0] ?? "";
const subtitleOf = ({ text = "" }: GameEvent): string => text.split("\n")[1] ?? "";

/** For an event whose text is a title, and perhaps a line to go under it. */
function announce(ink: Ink): Show {
  return banner(titleOf, subtitleOf, ink, ARENA_BANNER_TOP);
}

export const bulletHellCues: Readonly<Record<RunEvent, Cue>> = {
  shot: { sound: "bullet-hell.shot", show: animate("common/glint-cyan", 0.07) },
  "shot-blocked": { sound: "bullet-hell.chip", show: sparkle(3, ["6", "y", "c"], 90) },
  // The main shot sounds for its side shots, or a full spread would drown the music.
  "spark-spent": { sound: null, show: sparkle(1, ["c", "h"], 90) },
  "bullet-blocked": { sound: null, show: sparkle(2, ["o", "p"], 60) },
  "bullet-cleared": { sound: null, show: animate("common/glint-cyan", 0.45) },
  graze: {
    sound: "bullet-hell.graze",
    pitch: ({ amount = 0 }: GameEvent): number => 1 + amount / 2,
    show: sparkle(3, ["7", "h"]),
  },

  bump: { sound: "bullet-hell.bump", rumble: 0.25, show: all(sparkle(8, ["h", "6", "7"]), shake(1.5)) },
  "teleport-out": { sound: null, show: afterimage },
  "teleport-in": {
    sound: "bullet-hell.teleport",
    rumble: 0.2,
    show: all(streak, shockwave("d", 34), sparkle(14, ["c", "d", "7"], 170)),
  },
  "teleport-ready": { sound: "bullet-hell.ready", show: shockwave("c", 22, 0.2) },
  refused: { sound: "bullet-hell.refused", show: shockwave("5", 20, 0.2) },
  shockwave: { sound: "bullet-hell.shockwave", show: all(shockwave("c"), shake(2)) },
  bomb: {
    sound: "bullet-hell.bomb",
    rumble: 0.9,
    show: all(shockwave("h"), shockwave("g", 700, 0.9), sparkle(60, ["g", "h", "7"], 700), shake(6, "h")),
  },
  "bomb-earned": { sound: "bullet-hell.bomb-earned", show: say("+1 bomb", "g", LIFT) },

  "saved-by-bomb": { sound: "bullet-hell.shield-lost", show: say("Saved by a bomb", "h", LIFT) },
  "shield-lost": {
    sound: "bullet-hell.shield-lost",
    rumble: 0.5,
    show: all(animate("common/plasma-burst", 0.35), sparkle(24, ["b", "c", "d"], 220), shake(4)),
  },
  "shield-back": { sound: "bullet-hell.shield-back", show: shockwave("d", 20) },
  "hull-hit": { sound: "bullet-hell.hull-hit", rumble: 0.9, show: all(wreck, shake(7, "n")) },
  "ship-lost": {
    sound: "bullet-hell.ship-lost",
    rumble: 1,
    show: all(wreck, animate("common/explosion-large", 0.9), shockwave("c", 160, 0.9), shake(9, "n")),
  },

  "enemy-hit": { sound: "bullet-hell.hit", show: sparkle(4, ["h", "g", "7"]) },
  "enemy-killed": {
    sound: ({ amount = 0 }: GameEvent): string =>
      amount > LARGE_ENEMY ? "bullet-hell.blast" : "bullet-hell.kill",
    show: wreck,
  },
  "enemy-shot": {
    sound: "bullet-hell.enemy-shot",
    pitch: ({ amount = 0 }: GameEvent): number => 1.5 - amount / 30,
    show: animate("common/glint-hostile", 0.15),
  },
  "enemy-alerted": { sound: "bullet-hell.alert", show: say("!", "o", LIFT) },
  "enemy-warning": { sound: "bullet-hell.lock-on" },
  "enemy-blink": { sound: "bullet-hell.blink", show: all(shockwave("u", 24), sparkle(8, ["u", "p"])) },
  "enemy-ram": { sound: "bullet-hell.ram", show: sparkle(12, ["g", "r", "y"]) },
  "enemy-launch": { sound: "bullet-hell.launch", show: animate("common/glint-hostile", 0.25) },

  experience: { sound: null, show: motes },
  "chain-raised": {
    sound: "bullet-hell.chain",
    pitch: ({ amount = 0 }: GameEvent): number => semitones(5 * (amount - 2)),
    show: all(
      say(({ amount }) => `Points ×${amount}`, "g", LIFT),
      shockwave("g", 40),
    ),
  },
  "chain-broken": { sound: "bullet-hell.chain-broken", show: say("Chain lost", "5", LIFT) },

  "site-found": { sound: "bullet-hell.site-found", show: shockwave("k", 160, 0.8) },
  "site-cleared": {
    sound: "bullet-hell.site-cleared",
    rumble: 0.5,
    show: all(
      say(ownText, "l", 2 * LIFT),
      points(3 * LIFT),
      shockwave("l", 200, 0.7),
      sparkle(40, SHADES.green, 320),
    ),
  },
  "buoy-lit": {
    sound: "bullet-hell.buoy",
    pitch: ({ amount = 0 }: GameEvent): number => semitones(amount),
    show: all(shockwave("l", 50), sparkle(16, SHADES.green, 200)),
  },
  "relay-lost": { sound: "bullet-hell.time-up", show: say("Too slow: start again", "6", LIFT) },
  salvaging: {
    sound: "bullet-hell.salvage",
    pitch: ({ amount = 0 }: GameEvent): number => 1 + amount,
    show: sparkle(5, SHADES.green),
  },
  "fort-fell": {
    sound: "bullet-hell.bomb",
    rumble: 0.9,
    show: all(fireball, shockwave("h", 420, 0.8), shake(8, "7")),
  },

  "level-up": { sound: "bullet-hell.level-up" },
  "card-selected": { sound: "common.move" },
  upgraded: {
    sound: "bullet-hell.upgraded",
    show: all(shockwave("k", 60, 0.5), sparkle(20, ["k", "l"], 200), say(ownText, "l", LIFT)),
  },

  "sector-entered": {
    sound: "bullet-hell.warp",
    show: all(
      arrive,
      banner(
        ownText,
        ({ amount }) => (amount ? `${amount} kills open the gate` : "The gate is open"),
        "c",
        HUNT_BANNER_TOP,
      ),
      shockwave("c", 90, 0.6),
    ),
  },
  "gate-opened": {
    sound: "bullet-hell.gate",
    show: banner("The gate is open", "Follow the violet arrow", "u", HUNT_BANNER_TOP),
  },

  "boss-entered": {
    sound: "bullet-hell.alarm",
    rumble: 0.6,
    show: all(arrive, announce("o"), shake(3)),
  },
  "boss-hit": {
    sound: "bullet-hell.boss-hit",
    show: all(animate("common/glint-amber", 0.12), sparkle(2, ["h", "7"])),
  },
  "boss-shot": { sound: "bullet-hell.boss-shot" },
  "boss-charge": { sound: "bullet-hell.charge" },
  "laser-warning": { sound: "bullet-hell.lock-on" },
  "laser-fired": { sound: "bullet-hell.laser", show: shake(2) },
  "attack-announced": { sound: "bullet-hell.announce" },
  "attack-broken": {
    sound: "bullet-hell.blast",
    rumble: 0.7,
    show: all(wreck, animate("common/explosion-large", 0.6), shockwave("h", 420, 0.8), shake(6, "7")),
  },
  "attack-flawless": {
    sound: "bullet-hell.flawless",
    show: banner("Flawless", ({ points }) => `No-hit bonus +${points}`, "g", ARENA_BANNER_TOP),
  },
  "attack-passed": {
    sound: "bullet-hell.time-up",
    show: banner("Time up", "No points", "6", ARENA_BANNER_TOP),
  },
  countdown: { sound: "bullet-hell.countdown" },
  "boss-cracking": { sound: "bullet-hell.kill", rumble: 0.4, show: all(wreck, shake(3)) },
  "boss-killed": {
    sound: "bullet-hell.boss-killed",
    rumble: 1,
    show: all(
      fireball,
      shockwave("7", 480, 0.7),
      shockwave("h", 480, 1.1),
      shockwave("g", 480, 1.5),
      shake(12, "7"),
      announce("g"),
    ),
  },
};
