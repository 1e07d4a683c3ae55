import { invaders } from "#games/invaders/game";
import { waveFormat } from "#games/invaders/levels/format";
import { BULLETS } from "#games/invaders/model/projectiles";
import { newGame, run, runUntil, tap } from "../../../play";

export const ROW = "row OOOOOOOOOOO";

export const waveOf = (text) => waveFormat.read([{ path: "wave.txt", text }]);

/** Levels named wave-1, wave-2 and so on. */
export const wavesOf = (...texts) => new Map(texts.map((text, index) => [`wave-${index + 1}`, waveOf(text)]));

/** A game on a wave of the test's own, which comes again and again, or on the shipped ones. */
export function battle(text = null, changes = {}) {
  const waves = changes.options?.singleLevel ? [text] : [text, text, text];
  const model = text === null ? newGame(invaders, changes) : newGame(invaders, changes, wavesOf(...waves));
  return { model, game: model.state };
}

/** The same three, under Original's rules. */
export const original = {
  battle: (text, changes) => underOriginal(battle, text, changes),
  range: (text, changes) => underOriginal(range, text, changes),
  parade: (text, changes) => underOriginal(parade, text, changes),
};

function underOriginal(start, text = null, changes = {}) {
  const options = { variant: "original", singleLevel: text !== null, ...changes.options };
  return start(text, { ...changes, options });
}

/** A battle in which the enemy stands still and never fires. */
export function range(text = null, changes = {}) {
  const started = battle(text, changes);
  started.game.truce = 1e9;
  return started;
}

/** A battle in which the enemy marches and dives from the first tick, but holds its fire. */
export function parade(text = null, changes = {}) {
  const started = battle(text, changes);
  started.game.truce = 0;
  started.game.rules.fireChance = 0;
  return started;
}

export const pointAt = (x) => ({ type: "point", seat: 0, x, y: 300 });
export const placeAt = (x) => ({ type: "place", x, y: 0 });

/** Fires one shot from `x`, and returns the events up to its end. */
export function shootFrom(model, x) {
  const events = run(model, 13, [placeAt(x), ...tap("fire")]);
  while (model.state.shots.count > 0) events.push(...model.step());
  return events;
}

/** Drops one of the enemy's bullets, at 300 px/s unless told otherwise. */
export function drop(game, name, x, y, speed = 5) {
  game.bullets.fire(BULLETS[name], x, y, 0, speed);
}

export function loseLife(model) {
  const game = model.state;
  while (game.cannons[0].wreckTimer > 0 || game.cannons[0].safeTimer > 0) model.step();
  drop(game, "faster", game.cannons[0].x, 305);
  return runUntil(model, "cannon-hit", 20);
}

/** Takes the formation away, and runs to the next wave or the win. */
export function skipWave(model) {
  const { waveNumber } = model.state;
  model.state.aliens = [];
  model.state.mothershipDue = null;
  while (model.state.waveNumber === waveNumber && model.checkWinner() === null) model.step();
}
