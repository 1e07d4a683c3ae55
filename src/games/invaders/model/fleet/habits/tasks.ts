import { seconds } from "#engine/model/units";
import type { Vector } from "#engine/physics/vector";
import type { Invaders } from "../../state";
import type { Alien } from "../aliens";
import type { Species } from "../species";

/** Each task is announced for this long. */
export const TASK_TICKS: number = seconds(0.9);

/** Something that each alien of a species does now and then. */
export interface Task {
  readonly species: Species;
  /** On Classic. */
  readonly everySeconds: number;
  /** Chooses the place to work on, if there is one. */
  begin(game: Invaders, alien: Alien): Vector | undefined;
  finish(game: Invaders, alien: Alien, at: Vector): void;
}

/** Aliens of one kind work at different times, by their places. A truce breaks off all work. */
export function runTask(game: Invaders, { species, everySeconds, begin, finish }: Task): void {
  const period = seconds(everySeconds / game.rules.ferocity);

  for (const alien of game.aliens) {
    if (alien.species !== species) continue;
    const { task, slot } = alien;

    if (game.truce > 0) alien.task = null;
    else if (task === null) {
      const at = (game.block.age + slot.x + 3 * slot.y) % period === 0 && begin(game, alien);
      if (at) alien.task = { at, age: 0 };
    } else if (++task.age === TASK_TICKS) {
      alien.task = null;
      finish(game, alien, task.at);
    }
  }
}
