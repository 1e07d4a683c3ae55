import { SHADES } from "#engine/art/palette";
import { STAGE_WIDTH } from "#engine/model/units";
import type { GameEvent } from "#engine/model/world";
import { type Cue, semitones, shockwave } from "#engine/render/cue";
import type { Effects } from "#engine/render/effects";
import { eventText } from "#engine/render/text-effects";
import { FIREFLIES } from "../../model/bonus-round";
import type { CampaignEvent } from "../../model/events";
import { FLOOR } from "../../model/field";
import { BANNER_TOP, cue, explode, FIRE, FRIENDLY, headline, UPWARDS } from "./parts";

/** In semitones: each medal plays the next note of a chord. */
const MEDAL_CHORD: readonly number[] = [-5, -1, 2];
const PRIZES: Readonly<Record<string, string>> = { life: "A cannon is won back", shield: "A shield is won" };

/** Fountains from the deck, on each side of the wave summary. */
function celebrate(effects: Effects, { x, y }: GameEvent): void {
  for (const offset of [-270, -200, 200, 270]) {
    const colours = Math.abs(offset) > 200 ? SHADES.cyan : SHADES.amber;
    effects.sparks(
      { x: x + offset, y },
      { ...UPWARDS, count: 40, colours, speed: 380, life: 2.6, spread: 0.5, gravity: 70, size: 4 },
    );
  }
}

function announceBonus(effects: Effects, event: GameEvent): void {
  const { amount, text = "", points: paid } = event;
  const title = paid ? `Perfect! +${paid}` : `${amount} of ${FIREFLIES}`;
  effects.banner(title, PRIZES[text] ?? "No prize this time", text ? "amber" : "steelLight", BANNER_TOP);
  if (paid) celebrate(effects, event);
}

function freeWorld(effects: Effects, event: GameEvent): void {
  explode(effects, { ...event, sheet: "invaders/ufo" }, 2);
  effects.sparks(event, {
    count: 70,
    colours: [...FIRE, ...FRIENDLY],
    speed: 170,
    life: 1.8,
    gravity: 30,
    size: 3,
  });
  if (event.amount === 0) celebrate(effects, { ...event, x: STAGE_WIDTH / 2, y: FLOOR });
}

export const campaignCues: Readonly<Record<CampaignEvent, Cue>> = {
  "wave-started": headline("invaders.wave", "amber", ({ amount }) => `Wave ${amount}`, eventText),
  "wave-cleared": cue("invaders.cleared"),
  "invasion-broken": cue("invaders.victory", celebrate, 0.6),
  "medal-won": {
    sound: "invaders.medal",
    pitch: ({ amount = 0 }: GameEvent): number => semitones(MEDAL_CHORD[amount] ?? 0),
  },
  invaded: headline("invaders.invaded", "pink", "They have landed"),
  "bonus-opened": cue("invaders.bonus", shockwave("amberLight", 120, 0.7)),
  "bonus-began": headline(
    "invaders.bonus",
    "amber",
    "Bonus round",
    ({ amount }) => `Hit ${amount} fireflies for a prize`,
  ),
  "bonus-ended": cue(({ text }) => (text ? "invaders.cleared" : "invaders.power-down"), announceBonus),
  "world-freed": {
    ...cue("invaders.freed", freeWorld, 0.3),
    pitch: ({ amount = 0 }: GameEvent): number => semitones([7, 5, 2, 0][amount] ?? 0),
  },
};
