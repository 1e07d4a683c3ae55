import { SHADES } from "#engine/art/palette";
import type { GameEvent } from "#engine/model/world";
import { all, animate, type Cue, shake, shockwave } from "#engine/render/cue";
import { eventText, floatText } from "#engine/render/text-effects";
import type { PlayerEvent } from "../../model/player/events";
import { afterimage, experienceOrbs, explode, sparkle, teleportBeam } from "../custom-effects";
import { evolutionRays, lightning, railTrace, ripple, slashMark } from "../weapon-effects";
import { LIFT } from "./lift";

export const playerCues: Readonly<Record<PlayerEvent, Cue>> = {
  shot: { sound: "bullet-hell.shot", effect: animate("common/glint-cyan", 0.07) },
  "scatter-shot": {
    sound: "bullet-hell-ships.scatter",
    effect: all(animate("common/glint-cyan", 0.1), sparkle(3, SHADES.cyan)),
  },
  "shell-shot": {
    sound: "bullet-hell-ships.shell",
    rumble: 0.1,
    effect: all(animate("common/glint-cyan", 0.16), ripple("cyan", 10)),
  },
  "shot-burst": {
    sound: "bullet-hell-ships.burst",
    effect: all(ripple("cyan"), sparkle(5, SHADES.cyan, 160)),
  },
  "missile-launched": { sound: "bullet-hell-ships.missile" },
  "limpet-dropped": { sound: "bullet-hell-ships.limpet" },
  "glaive-thrown": { sound: "bullet-hell-ships.glaive" },
  "pulsar-fired": { sound: "bullet-hell-ships.pulsar", effect: ripple("cyanLight", 26) },
  "rail-fired": { sound: "bullet-hell-ships.rail", rumble: 0.3, effect: all(railTrace, shake(1.5)) },
  lightning: { sound: "bullet-hell-ships.lightning", effect: lightning },
  sunbeam: { sound: "bullet-hell-ships.sunbeam", effect: sparkle(1, ["amberLight", "white"]) },
  slash: {
    sound: "bullet-hell-ships.slash",
    rumble: 0.3,
    effect: all(slashMark, sparkle(14, SHADES.cyan, 220)),
  },
  "outpost-left": { sound: "bullet-hell-ships.outpost", effect: ripple("steelLight", 18) },
  "hole-opened": { sound: "bullet-hell-ships.hole", effect: ripple("amberLight") },
  "bullets-turned": { sound: "bullet-hell-ships.mirror", effect: ripple("amberLight") },
  wildfire: {
    sound: "bullet-hell-ships.wildfire",
    rumble: 0.9,
    effect: all(ripple("cyanLight"), sparkle(50, SHADES.cyan, 400), shake(5)),
  },
  reversal: {
    sound: "bullet-hell-ships.reversal",
    rumble: 0.9,
    effect: all(shockwave("white", 700, 0.7), shockwave("cyan", 500, 0.9), shake(6, "cyanLight")),
  },
  rerolled: { sound: "bullet-hell-ships.reroll" },
  evolved: {
    sound: "bullet-hell-ships.evolved",
    rumble: 0.7,
    effect: all(
      evolutionRays,
      shockwave("amberLight", 160, 0.7),
      sparkle(50, SHADES.amber, 320),
      floatText(eventText, "amberLight", LIFT),
      shake(3),
    ),
  },
  "practice-restarted": {
    sound: "bullet-hell.teleport",
    effect: all(
      shockwave("cyan", 60),
      floatText(({ amount }) => `Try ${amount}`, "cyanLight", 2 * LIFT),
    ),
  },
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
  shockwave: { sound: "bullet-hell.shockwave", effect: all(ripple("cyanLight"), shake(2)) },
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

  experience: { sound: null, effect: experienceOrbs },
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
};
