import { SHADES } from "#engine/art/palette";
import { all, animate, type Cue, closeUp, shake, shockwave } from "#engine/render/cue";
import type { BossEvent } from "../../model/boss-events";
import { explode, fireball, sparkle, warpIn } from "../custom-effects";
import { announce, arenaBanner } from "./headlines";

/** In pixels: a close-up holds all that is this near a boss. */
const BOSS_RADIUS = 84;
/** Where the health bar was. */
const VICTORY_TOP = 6;

export const bossCues: Readonly<Record<BossEvent, Cue>> = {
  "boss-entered": {
    sound: "bullet-hell.alarm",
    rumble: 0.6,
    effect: all(warpIn, closeUp(1.9, BOSS_RADIUS)),
  },
  "boss-unveiled": {
    sound: "bullet-hell.roar",
    rumble: 0.8,
    effect: all(shockwave("pinkLight", 360, 0.9), sparkle(40, SHADES.hostile, 420), shake(5)),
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
    effect: arenaBanner("Flawless", ({ points }) => `No-hit bonus +${points}`, "amber"),
  },
  "attack-passed": {
    sound: "bullet-hell.time-up",
    effect: arenaBanner("Time up", "No points", "steelLight"),
  },
  "attack-explosion": {
    sound: "bullet-hell.kill",
    effect: all(animate("common/explosion", 0.4), sparkle(10, ["amber", "amberLight"], 160), shake(1.5)),
  },
  "attack-thud": { sound: "bullet-hell.thud", rumble: 0.2, effect: shake(2) },
  "attack-roar": { sound: "bullet-hell.roar", rumble: 0.4, effect: shockwave("violetLight", 150, 0.7) },
  "attack-chime": { sound: "bullet-hell.chime", effect: shockwave("white", 70, 0.4) },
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
      closeUp(1, BOSS_RADIUS),
      announce("amber", VICTORY_TOP),
    ),
  },
};
