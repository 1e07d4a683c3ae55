import type { Colour } from "#engine/art/palette";
import type { GameEvent } from "#engine/model/world";
import { all, animate, type Cue, closeUp, type EventEffect, shake, shockwave } from "#engine/render/cue";
import { banner } from "#engine/render/text-effects";
import type { BossEvent } from "../../model/boss-events";
import { explode, fireball, sparkle, warpIn } from "../custom-effects";

/** Below the boss. In an arena, banners come only while nothing is being fired. */
export const ARENA_BANNER_TOP = 226;

const titleOf = ({ text = "" }: GameEvent): string => text.split("\n")[0] ?? "";
const subtitleOf = ({ text = "" }: GameEvent): string => text.split("\n")[1] ?? "";

/** For an event whose text is a title, and perhaps a line to go under it. */
function announce(colour: Colour): EventEffect {
  return banner(titleOf, subtitleOf, colour, ARENA_BANNER_TOP);
}

export const bossCues: Readonly<Record<BossEvent, Cue>> = {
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
      closeUp(1.4),
      announce("amber"),
    ),
  },
};
