import { SHADES } from "#engine/art/palette";
import type { GameEvent } from "#engine/model/world";
import {
  all,
  animate,
  type Cue,
  debris,
  type EventEffect,
  shake,
  shockwave,
  sparks,
} from "#engine/render/cue";
import type { Effects } from "#engine/render/effects";
import type { Subject } from "#engine/render/framing";
import { banner, eventText } from "#engine/render/text-effects";
import type { MothershipEvent } from "../../model/events";
import { CENTRE_STAGE } from "../../model/mothership/mothership";
import { BANNER_TOP, cue, explode, FIRE, UPWARDS } from "./parts";

/** The radius is half the height of the tallest ship. */
const SUBJECT: Subject = { ...CENTRE_STAGE, radius: 56 };

/** Fireballs along a mothership's whole span, which is the event's `amount` to each side. */
function breakApart(effects: Effects, { x, y, amount = 0, sheet }: GameEvent): void {
  for (const fraction of [-0.9, 0.9, -0.5, 0.5]) {
    const at = { x: x + fraction * amount, y: y + 10 * Math.sin(fraction * 9) };
    effects.animate("common/explosion-large", at, 1.3 - Math.abs(fraction) / 2);
    effects.debris({ type: "", ...at, sheet }, { count: 14, speed: 200, life: 1.8, size: 6, gravity: 220 });
  }
}

function watchCentre(seconds: number): EventEffect {
  return (effects: Effects): void => effects.closeUp(SUBJECT, seconds);
}

export const mothershipCues: Readonly<Record<MothershipEvent, Cue>> = {
  "mothership-arrived": cue(
    "invaders.alarm",
    all(banner(eventText, "Mothership approaching", "pink", BANNER_TOP), watchCentre(1.9), shake(3)),
    0.6,
  ),
  "mothership-charged": cue("invaders.charge"),
  "plasma-fired": cue("invaders.plasma", shockwave("pinkLight", 16, 0.2)),
  "beam-burned": cue(
    "invaders.beam",
    all(
      sparks({ count: 6, colours: [...SHADES.hostile, "white"], size: 2, speed: 260, ...UPWARDS }),
      shake(1.5),
    ),
    0.2,
  ),
  "brood-hatched": cue("invaders.wave", shockwave("violet", 70, 0.5)),
  "shard-fell": cue("invaders.shard", animate("common/glint-hostile", 0.25)),
  "mothership-hit": {
    ...cue("invaders.hull-hit", (effects, event) => {
      effects.animate("common/explosion-small", event, 0.2);
      effects.sparks(event, { count: 6 * (event.amount ?? 1), colours: FIRE, size: 2, speed: 180 });
    }),
    pitch: ({ amount = 1 }: GameEvent): number => (amount > 1 ? 1.4 : 1),
  },
  "pod-killed": cue("invaders.blast", (effects, event) => explode(effects, event, 2), 0.5),
  "mothership-exposed": cue("invaders.shield-lost", shockwave("cyan", 130, 0.6)),
  "mothership-enraged": cue(
    "invaders.enraged",
    all(
      debris({ count: 40, speed: 300, size: 4, life: 1, gravity: 200 }),
      shockwave("red", 200, 0.7),
      shake(6, "pinkDark"),
    ),
    0.8,
  ),
  "mothership-burned": cue(
    "invaders.blast",
    all((effects, event) => explode(effects, event, 1), watchCentre(0.4)),
    0.4,
  ),
  "mothership-killed": cue(
    "invaders.mothership-killed",
    (effects, event) => {
      breakApart(effects, event);
      explode(effects, { ...event, points: 0 }, 5);
      effects.banner(`${event.text} falls`, `+${event.points}`, "amber", BANNER_TOP);
      effects.flash("white", 0.6);
      effects.closeUp(SUBJECT, 0.8);
    },
    1,
  ),
};
