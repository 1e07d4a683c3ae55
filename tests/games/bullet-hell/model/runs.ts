// Small stages on which the tests of Bullet Hell's rules are played.

import { bulletHell } from "#games/bullet-hell/game";
import { sectorFormat } from "#games/bullet-hell/levels/format";
import { BULLET_STYLES } from "#games/bullet-hell/model/bullet-styles";
import { createEnemy } from "#games/bullet-hell/model/enemies/enemy";
import { ASTEROID_SHAPES } from "#games/bullet-hell/model/sector/asteroids";
import { emptySpace } from "#games/bullet-hell/model/sector/space";
import { newGame, run, runUntil, tap } from "../../../play";

/** In ticks. */
export const LONG_AFTER_THE_CALM = 1e6;

export function sectors(...texts) {
  return new Map(texts.map((text, index) => [`s${index}`, sectorFormat.read([{ path: "s.txt", text }])]));
}

/** A sector swept clean and long past its calm start, with the ship at rest in the middle of the screen. */
export function openSpace(changes = {}, text = "size 6 6\nenemy dart 1") {
  const model = newGame(bulletHell, changes, sectors(text));
  model.state.space = emptySpace(model.state.space.layout);
  model.state.hunt.plan.filled.fill(1);
  model.state.hunt.age = LONG_AFTER_THE_CALM;
  model.step();
  return model;
}

/** A practice fight, at the first tick of its attack. */
export function fightAt(attack, changes = {}) {
  const model = newGame(bulletHell, { level: attack, ...changes });
  runUntil(model, "attack-announced");
  while (model.state.fight.phase !== "attack") model.step();
  return model;
}

/** The places below are given from the ship. */
export function beside({ state: { ship } }, dx, dy) {
  return { x: ship.x + dx, y: ship.y + dy };
}

export function addEnemy(model, kind, dx, dy) {
  const { state } = model;
  const enemy = createEnemy(kind, beside(model, dx, dy), ++state.lastId, state.random);
  state.space.enemies.add(enemy);
  return enemy;
}

/** An enemy that holds its fire. */
export function addDummy(model, kind, dx, dy) {
  return Object.assign(addEnemy(model, kind, dx, dy), { timer: 1e6 });
}

export function addAsteroid(model, name, dx, dy, spin = 0) {
  const sheet = `bullet-hell/asteroid-${name}`;
  const asteroid = { ...beside(model, dx, dy), sheet, shape: ASTEROID_SHAPES[sheet], rotation: 0, spin };
  model.state.space.solids.add(asteroid);
  return asteroid;
}

/** Its velocity is in pixels a tick. */
export function addBullet(model, dx, dy, vx, vy, look = "rose-pellet") {
  const { x, y } = beside(model, dx, dy);
  model.state.bullets.fire(BULLET_STYLES[look], x, y, vx, vy);
}

/** Shoots the ship from the left, once any safety has worn off, and returns the events. */
export function shootShip(model) {
  while (model.state.ship.safeTimer > 0) model.step();
  addBullet(model, -6, 0, 6, 0);
  return run(model, 1);
}

export function pointAt({ state: { camera } }, { x, y }) {
  return { type: "point", seat: 0, x: Math.round(x - camera.x), y: Math.round(y - camera.y) };
}

export const pointBeside = (model, dx, dy) => pointAt(model, beside(model, dx, dy));
export const stick = (type, x, y) => ({ type, seat: 0, x: x * 32, y: y * 32 });
const HITS = ["shield-lost", "hull-hit", "ship-lost"];
export const hitsIn = (events) => events.filter(({ type }) => HITS.includes(type)).length;

/** Flies through the gate, and breaks each attack as it starts: the first so many flawlessly. Takes the prize, and returns the events. */
export function beatBoss(model, flawless = 0) {
  const events = model.state.hunt ? run(model, 2, [{ type: "place", ...model.state.hunt.plan.gate }]) : [];
  const { fight } = model.state;
  while (model.state.fight === fight && model.checkWinner() === null) {
    if (fight.phase === "attack")
      Object.assign(fight, { isFlawless: fight.index < flawless }).boss.health = 0;
    events.push(...model.step(model.state.choice ? tap("card-1") : []));
  }
  return events;
}
