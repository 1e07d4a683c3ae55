// Short scripted trials of a build. No bot flies them, so a figure changes only with the build.

import { hold } from "#engine/bot/bot-input";
import { nearestTo } from "#engine/model/least-by";
import { seconds } from "#engine/model/units";
import { angleTo, pointAlong, polar } from "#engine/physics/trig";
import { fitUpgrade } from "#games/bullet-hell/model/player/build";
import { putShip } from "#games/bullet-hell/model/player/ship";
import { countOf, INVULNERABLE, run } from "../../../play";
import { addAsteroid, addBullet, addDummy, fightAt, openSpace, pointAt, stick } from "./runs";

const DAMAGE_TICKS = seconds(20);
const SURVIVAL_TICKS = seconds(130);
const ENDLESS = 1e6;
const GOLDEN_ANGLE = 2.4;

/** Each takes a ship's name and one upgrade for each rank, and gives a figure of which more is better. */
export const DAMAGE_TRIALS = { siege, brawl, weave, crowd, ambushed };

/** Holds still, in focus and far from a boss. */
function siege(ship, upgrades) {
  return damageToBoss(ship, upgrades, 190, ({ state }) => [
    pointAt({ state }, state.fight.boss),
    ...hold(state, 0, ["fire", "focus"]),
  ]);
}

/** Circles close to a boss, and teleports along the circle whenever it can. */
function brawl(ship, upgrades) {
  return damageToBoss(ship, upgrades, 90, (model) => {
    const { fight, ship: own } = model.state;
    const ahead = pointAlong(fight.boss, angleTo(fight.boss, own) + 0.3, 90);
    const way = polar(angleTo(own, ahead), 1);
    const isReady = own.teleportTimer === 0;
    return [
      stick("move", way.x, way.y),
      pointAt(model, isReady ? ahead : fight.boss),
      ...hold(model.state, 0, [isReady ? "teleport" : "fire"]),
    ];
  });
}

/** Dodges from side to side through near misses, with an aim that wanders. */
function weave(ship, upgrades) {
  return damageToBoss(ship, upgrades, 170, (model) => {
    const { tick, fight } = model.state;
    if (tick % 30 === 0) addBullet(model, 10, 0, 0, 6);
    return [
      stick("move", Math.cos(tick / 15), 0),
      pointAt(model, { x: fight.boss.x + 85 * Math.sin(tick / 11), y: fight.boss.y }),
      ...hold(model.state, 0, ["fire"]),
    ];
  });
}

/** Flies a wide circle among rocks, with a dozen enemies after it. */
function crowd(ship, upgrades) {
  return damageToCrowd(ship, upgrades, "trident", 12, (tick) => polar(tick / 50, 1));
}

/** Stands its ground against a stream of small enemies. */
function ambushed(ship, upgrades) {
  return damageToCrowd(ship, upgrades, "dart", 24, () => ({ x: 0, y: 0 }));
}

/** Under steady fire, it teleports on the spot and bombs whenever it can. Gives the seconds to a hull point. */
export function survival(ship, upgrades) {
  const model = quietFight(ship, upgrades, 190);
  const { state } = model;
  let lost = 0;

  for (let tick = 0; tick < SURVIVAL_TICKS; tick++) {
    const from = polar(tick * GOLDEN_ANGLE, 40);
    if (tick % 139 === 0) addBullet(model, from.x, from.y, -from.x / 40, -from.y / 40);
    if (tick % 12 === 0) addBullet(model, 20, -24, 0, 4);

    const held = [state.ship.teleportTimer === 0 && "teleport", tick % 139 === 20 && "bomb"].filter(Boolean);
    lost += countOf(model.step([pointAt(model, state.ship), ...hold(state, 0, held)]), "hull-hit");
    state.ship.hull = 3;
  }
  return SURVIVAL_TICKS / 60 / (lost + 1);
}

/** Flies straight. Gives its speed in pixels a second. */
export function travel(ship, upgrades) {
  const model = fit(openSpace({ options: { ship } }), upgrades);
  const { x } = model.state.ship;
  run(model, seconds(2), [stick("move", 1, 0)]);
  return Math.round((model.state.ship.x - x) / 2);
}

function fit(model, upgrades) {
  Object.assign(model.state.ship, { upgrades: {}, level: ENDLESS });
  for (const name of upgrades) fitUpgrade(model.state, name);
  return model;
}

/** Against a boss that neither fires nor falls. */
function quietFight(ship, upgrades, range) {
  const model = fit(fightAt("keyhole", { options: { ship } }), upgrades);
  const { fight } = model.state;
  fight.barrage.scripts = [];
  fight.timer = fight.boss.health = ENDLESS;
  putShip(model.state.ship, { x: fight.boss.x, y: fight.boss.y + range });
  return model;
}

function damageToBoss(ship, upgrades, range, actionsOf) {
  const model = quietFight(ship, upgrades, range);
  for (let tick = 0; tick < DAMAGE_TICKS; tick++) model.step(actionsOf(model));
  return ((ENDLESS - model.state.fight.boss.health) * 60) / DAMAGE_TICKS;
}

function damageToCrowd(ship, upgrades, kind, count, courseAt) {
  const model = fit(openSpace({ options: { ship } }), upgrades);
  const { state } = model;
  const enemies = [];
  for (const dx of [-170, 170]) addAsteroid(model, "pebble", dx, -40);
  model.step([INVULNERABLE]);

  for (let tick = 0; tick < DAMAGE_TICKS; tick++) {
    const alive = enemies.filter(({ health }) => health > 0);
    if (alive.length < count && (tick < count || tick % 8 === 0)) {
      const { x, y } = polar(enemies.length * GOLDEN_ANGLE, 170);
      const enemy = Object.assign(addDummy(model, kind, x, y), { isAlert: true });
      enemies.push(Object.assign(enemy, { fullHealth: enemy.health }));
    }
    const { x, y } = courseAt(tick);
    const mark = nearestTo(state.ship, alive) ?? state.ship;
    model.step([stick("move", x, y), pointAt(model, mark), ...hold(state, 0, ["fire"])]);
  }
  const dealt = enemies.reduce((sum, { fullHealth, health }) => sum + fullHealth - Math.max(0, health), 0);
  return (dealt * 60) / DAMAGE_TICKS;
}
