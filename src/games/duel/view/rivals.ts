// Who the ladder's rivals are.

import { BOTTOM, TOP } from "../model/field";
import type { RivalId } from "../model/ladder";
import type { Duel } from "../model/state";

export type Mood = "calm" | "glad" | "sore";

export interface Character {
  readonly name: string;
  /** At most 13 characters. */
  readonly title: string;
  readonly faces: Readonly<Record<Mood, string>>;
  /** Before the match, and after winning or losing it. At most 66 characters each. */
  readonly lines: Readonly<Record<Mood, string>>;
  /** Their habit, and what to do about it. */
  readonly tip: string;
}

export const CHARACTERS: Readonly<Record<RivalId, Character>> = {
  pip: {
    name: "Pip",
    title: "The cadet",
    faces: { calm: "duel/pip", glad: "duel/pip-glad", sore: "duel/pip-sore" },
    lines: {
      calm: "My first duel! Don't you just love watching them fly?",
      glad: "I won? I won! Wait till I tell my spawning pool!",
      sore: "But I was still looking at my last one...",
    },
    tip: "Stops dead to admire each shot. Fire when Pip does.",
  },
  moth: {
    name: "Moth",
    title: "The admirer",
    faces: { calm: "duel/moth", glad: "duel/moth-glad", sore: "duel/moth-sore" },
    lines: {
      calm: "Oh, what lovely engines. So bright. May I come closer?",
      glad: "And you were brightest right at the end.",
      sore: "Singed again. It was worth it.",
    },
    tip: "Follows you everywhere. Lead her to an open lane.",
  },
  barnacle: {
    name: "Barnacle",
    title: "The old salt",
    faces: { calm: "duel/barnacle", glad: "duel/barnacle-glad", sore: "duel/barnacle-sore" },
    lines: {
      calm: "Forty years on the port side, and I'll not shift for you.",
      glad: "Hah! Nothing good ever came from starboard.",
      sore: "There's a whole other half? Since when?",
    },
    tip: "Keeps to the left half. The right of the grid is yours.",
  },
  tock: {
    name: "Tock",
    title: "The clockwork",
    faces: { calm: "duel/tock", glad: "duel/tock-glad", sore: "duel/tock-sore" },
    lines: {
      calm: "You are four seconds late. To, and fro. Let us begin.",
      glad: "Your defeat has arrived precisely on schedule.",
      sore: "Predictable? I prefer the word punctual.",
    },
    tip: "Swings like a pendulum. Shoot where he is about to be.",
  },
  magpie: {
    name: "Magpie",
    title: "The thief",
    faces: { calm: "duel/magpie", glad: "duel/magpie-glad", sore: "duel/magpie-sore" },
    lines: {
      calm: "If it shines, it's mine. Is that a capsule? That's mine.",
      glad: "Lovely wreck. I'll have the shiny bits.",
      sore: "No fair! I was looking at something sparkly.",
    },
    tip: "While a capsule is out, she never sees your blast.",
  },
  scuttle: {
    name: "Scuttle",
    title: "The sidestep",
    faces: { calm: "duel/scuttle", glad: "duel/scuttle-glad", sore: "duel/scuttle-sore" },
    lines: {
      calm: "Bank it, slice it, bounce it. I only ever need the one step.",
      glad: "Snip, snap, sideways. Too slow!",
      sore: "Who put a wall on my good side?",
    },
    tip: "Dodges your blasts only to the left. Aim that side of him.",
  },
  cinder: {
    name: "Cinder",
    title: "The hothead",
    faces: { calm: "duel/cinder", glad: "duel/cinder-glad", sore: "duel/cinder-sore" },
    lines: {
      calm: "I am perfectly calm. Just don't get ahead of me.",
      glad: "See? Calm. Calm as a sunspot.",
      sore: "I AM NOT SHOUTING! AGAIN! NOW!",
    },
    tip: "Once behind, she charges. Wait for her under your own stripe.",
  },
  nox: {
    name: "Queen Nox",
    title: "The champion",
    faces: { calm: "duel/nox", glad: "duel/nox-glad", sore: "duel/nox-sore" },
    lines: {
      calm: "Seven have fallen to you. Take two matches from me, if you can.",
      glad: "The centre is mine, little star. It always was.",
      sore: "So. The far side has a new champion. Wear it well.",
    },
    tip: "While ahead, she sits in the centre. Dig a lane to her throne.",
  },
};

/** How the top seat feels: about the life just lost, or else about a clear lead. */
export function moodOf({ ships }: Duel): Mood {
  if (ships[TOP].wreck) return "sore";
  if (ships[BOTTOM].wreck) return "glad";

  const lead = ships[TOP].lives - ships[BOTTOM].lives;
  return lead === 0 ? "calm" : lead > 0 ? "glad" : "sore";
}
