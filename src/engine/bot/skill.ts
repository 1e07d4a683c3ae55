import type { Seat } from "../model/actions";
import type { Pilot } from "../model/gameplay-model";
import type { GameSetup } from "../model/setup";
import type { World } from "../model/world";

/** The expert is the autopilot itself. */
export const SKILLS = ["newcomer", "regular", "expert"] as const;

export type Skill = (typeof SKILLS)[number];

/** A quarter of a second, in ticks. */
export const HUMAN_REACTION = 15;

/** A game's autopilot with a person's faults. The game is tuned against these, and never they to the game. */
export type People<State extends World> = Readonly<
  Record<Exclude<Skill, "expert">, (setup: GameSetup, seat: Seat) => Pilot<State>>
>;
