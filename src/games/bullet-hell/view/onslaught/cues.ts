import { SHADES } from "#engine/art/palette";
import type { GameEvent } from "#engine/model/world";
import { all, animate, type Cue, semitones, shake, shockwave } from "#engine/render/cue";
import { banner, eventText, floatText, points } from "#engine/render/text-effects";
import type { OnslaughtEvent } from "../../model/onslaught/events";
import { announce } from "../cues/headlines";
import { LIFT } from "../cues/lift";
import { explode, sparkle, warpIn } from "../custom-effects";

/** Under the clock and the tally. */
const BANNER_TOP = 70;
/** So many kills in one event sound as a crackle in place of a pop, and so many as deep as it goes. */
const KILLS = { crackle: 4, deepest: 40 } as const;
/** In pixels: a charger of more than this radius is an elite. */
const SMALL_FRY = 8;

const volumeBySize = ({ amount = 0 }: GameEvent): number => (amount > SMALL_FRY ? 1 : 0.45);

export const onslaughtCues: Readonly<Record<OnslaughtEvent, Cue>> = {
  "field-entered": { sound: "bullet-hell.warp", effect: all(warpIn, shockwave("cyan", 90, 0.6)) },
  "wave-began": { sound: "onslaught.wave", effect: announce("cyan", BANNER_TOP) },
  surge: { sound: "onslaught.surge", rumble: 0.2 },
  stampede: { sound: "onslaught.stampede", rumble: 0.4, effect: shake(2) },
  "charge-warning": { sound: "bullet-hell.lock-on", volume: volumeBySize },
  "horde-charge": { sound: "bullet-hell.ram", volume: volumeBySize, effect: sparkle(6, ["amber", "red"]) },

  "horde-hit": { sound: "bullet-hell.hit", volume: (): number => 0.5 },
  // More kills make the sound deeper, and never louder or more frequent.
  "horde-killed": {
    sound: ({ amount = 0 }: GameEvent): string =>
      amount < KILLS.crackle ? "onslaught.pop" : "onslaught.crackle",
    pitch: ({ amount = 0 }: GameEvent): number => semitones(2 - 7 * Math.min(1, amount / KILLS.deepest)),
  },
  "horde-repelled": { sound: null, effect: shockwave("cyanLight") },
  "horde-routed": {
    sound: "onslaught.rout",
    rumble: 0.6,
    effect: all(announce("pink", BANNER_TOP), shockwave("pinkLight", 420, 1), shake(4)),
  },

  "elite-entered": { sound: "onslaught.elite", rumble: 0.3 },
  "elite-killed": {
    sound: "bullet-hell.blast",
    rumble: 0.6,
    effect: all(explode, animate("common/explosion-large", 0.6), shockwave("amberLight", 90), shake(4)),
  },
  "core-taken": {
    sound: "onslaught.core",
    rumble: 0.3,
    pitch: ({ amount = 0 }: GameEvent): number => semitones(Math.floor(amount / 4)),
    effect: all(
      floatText(eventText, "cyanLight", LIFT),
      points(2 * LIFT),
      shockwave("cyan", 120, 0.6),
      sparkle(24, SHADES.cyan, 260),
    ),
  },
  "onslaught-won": {
    sound: "bullet-hell.boss-killed",
    rumble: 1,
    effect: all(
      banner("The horde is broken", "You lasted 15 minutes", "amber", BANNER_TOP),
      shockwave("white", 480, 0.7),
      shockwave("cyanLight", 480, 1.1),
      shockwave("cyan", 480, 1.5),
      shake(10, "white"),
    ),
  },
};
