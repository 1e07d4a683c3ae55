// Small fields on which the tests of Onslaught's rules are played.

import { bulletHell } from "#games/bullet-hell/game";
import { beginWave } from "#games/bullet-hell/model/onslaught/director";
import { spawn } from "#games/bullet-hell/model/onslaught/horde";
import { MINUTE } from "#games/bullet-hell/model/onslaught/onslaught";
import { newGame, tap } from "../../../play";
import { beside } from "../model/runs";

export const onslaughtSetup = (changes = {}) => ({
  ...changes,
  options: { variant: "onslaught", ...changes.options },
});

/** No enemy comes but those that a test adds. */
export function emptyField(changes = {}) {
  const model = newGame(bulletHell, onslaughtSetup(changes));
  model.pilots.push(({ onslaught }) => {
    onslaught.owed.enemies = 0;
    onslaught.surges = 99;
    return [];
  });
  return model;
}

/** As this minute begins, with a ship that cannot be hurt and takes the first card of any offer. */
export function fieldAt(minute, changes = {}) {
  const model = newGame(bulletHell, onslaughtSetup(changes));
  const { state } = model;
  state.aids.invulnerable = true;
  state.onslaught.clock = minute * MINUTE;
  beginWave(state, state.onslaught, minute);
  model.pilots.push(({ choice }) => (choice ? tap("card-1") : []));
  return model;
}

/** At a place from the ship. Returns a function that gives the enemy as it is now, or nothing once it has gone. */
export function addToHorde(model, name, dx, dy, heading) {
  const { horde } = model.state.onslaught;
  const id = horde.extra.id[spawn(model.state, horde, name, beside(model, dx, dy), heading)];

  return () => {
    const row = horde.extra.id.subarray(0, horde.count).indexOf(id);
    const { ship } = model.state;
    return row < 0
      ? undefined
      : { dx: horde.x[row] - ship.x, dy: horde.y[row] - ship.y, health: horde.extra.health[row] };
  };
}

export function namesIn({
  state: {
    onslaught: { horde },
  },
}) {
  return Array.from({ length: horde.count }, (_, row) => horde.kindOf(row).name);
}
