import { HUMAN_REACTION, type People } from "#engine/bot/skill";
import type { UserAction } from "#engine/model/actions";
import type { Pilot } from "#engine/model/gameplay-model";
import { Random } from "#engine/model/random";
import type { GameSetup } from "#engine/model/setup";
import type { Invaders } from "../model/state";
import { invadersPilot } from "./pilot";

const TICKS_PER_WOBBLE = 20;

export const invadersPeople: People<Invaders> = {
  newcomer: ({ seed }: GameSetup): Pilot<Invaders> => withUnsteadyHand(invadersPilot(30), 14, seed),
  regular: ({ seed }: GameSetup): Pilot<Invaders> => withUnsteadyHand(invadersPilot(HUMAN_REACTION), 8, seed),
};

/** It points up to `wobble` pixels from where it means to, and it holds the trigger down whatever is above. */
function withUnsteadyHand(pilot: Pilot<Invaders>, wobble: number, seed: string): Pilot<Invaders> {
  const random = new Random(`hand ${seed}`);
  let stray = 0;

  return (game: Invaders): UserAction[] => {
    if (game.tick % TICKS_PER_WOBBLE === 0) stray = Math.round(random.between(-wobble, wobble));
    const aim = pilot(game).find((action) => action.type === "point");
    const trigger: UserAction[] = game.seats[0].held.includes("fire")
      ? []
      : [{ type: "press", seat: 0, control: "fire" }];
    return aim ? [{ ...aim, x: aim.x + stray }, ...trigger] : trigger;
  };
}
