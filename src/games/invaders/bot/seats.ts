import type { Seat, UserAction } from "#engine/model/actions";
import type { Pilot } from "#engine/model/gameplay-model";
import type { Invaders } from "../model/state";

/** Every pilot plays the first cannon. For seat 1 it is shown the game with the two seats swapped. */
export function inSeat(seat: Seat, pilot: Pilot<Invaders>): Pilot<Invaders> {
  if (seat === 0) return pilot;

  return (game: Invaders): UserAction[] => {
    const [first, second = first] = game.cannons;
    const swapped: Invaders = { ...game, cannons: [second, first], seats: [game.seats[1], game.seats[0]] };
    return pilot(swapped).map((action) => ("seat" in action ? { ...action, seat } : action));
  };
}
