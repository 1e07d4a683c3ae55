import { levelsOf } from "#content/levels";
import { startGame } from "#games/game";

export function setupFor(game, changes = {}) {
  return { mode: game.id, difficulty: "classic", seed: "1", level: null, options: {}, ...changes };
}

/** A game on the shipped levels, unless others are given, that waits for a test's actions. */
export function newGame(game, changes = {}, levels = levelsOf(game)) {
  return startGame(game, setupFor(game, changes), levels, "person");
}

export function autopilotGame(game, changes = {}, levels = levelsOf(game)) {
  return botGame(game, "expert", changes, levels);
}

export function botGame(game, skill, changes = {}, levels = levelsOf(game)) {
  return startGame(game, setupFor(game, changes), levels, skill);
}

export const press = (control, seat = 0) => ({ type: "press", seat, control });
export const release = (control, seat = 0) => ({ type: "release", seat, control });
export const tap = (control, seat = 0) => [press(control, seat), release(control, seat)];
export const INVULNERABLE = { type: "aid", aid: "invulnerable", on: true };

export const typesOf = (events) => events.map(({ type }) => type);
export const ofType = (events, type) => events.filter((event) => event.type === type);
export const countOf = (events, type) => ofType(events, type).length;

/** Runs so many ticks, with the actions on the first, and returns their events. */
export function run(model, ticks, actions = []) {
  const events = [];
  for (let tick = 0; tick < ticks; tick++) events.push(...model.step(tick === 0 ? actions : []));
  return events;
}

/** Runs until an event of this type and returns it. Fails if none comes. */
export function runUntil(model, type, mostTicks = 3600) {
  for (let tick = 0; tick < mostTicks; tick++) {
    const event = model.step().find((candidate) => candidate.type === type);
    if (event) return event;
  }
  throw new Error(`No "${type}" event in ${mostTicks} ticks`);
}
