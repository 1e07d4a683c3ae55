// Finds the spots at which a ship that never moves is never hit by an attack.

import { vi } from "vitest";
import { placedCircles } from "#engine/physics/collider";
import { compass } from "#engine/physics/trig";
import { distance } from "#engine/physics/vector";
import { bulletHell } from "#games/bullet-hell/game";
import { BARRIER_ORBIT } from "#games/bullet-hell/model/arena";
import { fightBoss } from "#games/bullet-hell/model/boss-fight";
import { BOSSES } from "#games/bullet-hell/model/bosses";
import { Emitter } from "#games/bullet-hell/model/emitter";
import { moveBullets } from "#games/bullet-hell/model/hostile-fire/bullets";
import { nearestOnBeam, updateLasers } from "#games/bullet-hell/model/hostile-fire/lasers";
import { BREATHING_ROOM } from "#games/bullet-hell/model/hostile-fire/volleys";
import { CORE_RADIUS, HULL_RADIUS } from "#games/bullet-hell/model/player/ship";
import { newGame } from "../../../play";

/** Spots from wall to wall, about so many pixels apart. */
function grid(step) {
  const axis = (size) => {
    const gaps = Math.round((size - 2 * HULL_RADIUS) / step);
    return Array.from({ length: gaps + 1 }, (_, at) => HULL_RADIUS + (at * (size - 2 * HULL_RADIUS)) / gaps);
  };
  return axis(360).map((y) => axis(640).map((x) => ({ x, y })));
}

/** The attack's first tick, with a ship that has nothing to swallow bullets. */
function begin(changes) {
  const { state } = newGame(bulletHell, { ...changes, options: { build: "bare" } });
  while (state.fight.phase !== "attack") {
    state.fight.timer = 0;
    fightBoss(state, state.fight);
  }
  return state;
}

/** Plays the whole game, for one spot. */
export function isEverHit(changes, spot) {
  const run = begin(changes);
  bulletHell.mode.place(run, spot);
  while (run.fight.phase === "attack" && run.fight.isFlawless) {
    run.tick++;
    bulletHell.mode.tick(run);
    run.events.length = 0;
  }
  return !run.fight.isFlawless;
}

/**
 * Until a script first looks at the ship, it does the same wherever the ship is. So one run with the ship far away
 * strikes off every spot of a fine grid that is hit by then. Returns the rest, and whether the script ever looked.
 */
function blindRun(changes, step) {
  const run = begin(changes);
  const rows = grid(step);
  const left = new Set(rows.flat());
  const looks = ["ship", "shipAim"].map((sense) => vi.spyOn(Emitter.prototype, sense, "get"));
  const hasLooked = () => looks.some((look) => look.mock.calls.length > 0);
  const births = trackBirths(run.bullets);
  const [across, down] = [rows[0][1].x - HULL_RADIUS, rows[1][0].y - HULL_RADIUS];

  const strike = (circle, birth) => {
    const { x, y, radius } = circle;
    for (
      let row = Math.ceil((y - radius - HULL_RADIUS) / down);
      row * down + HULL_RADIUS < y + radius;
      row++
    ) {
      for (
        let column = Math.ceil((x - radius - HULL_RADIUS) / across);
        column * across + HULL_RADIUS < x + radius;
        column++
      ) {
        const spot = rows[row]?.[column];
        // A ship on that spot might have kept the bullet from being fired.
        if (spot && distance(spot, circle) < radius && !(birth && distance(spot, birth) <= BREATHING_ROOM))
          left.delete(spot);
      }
    }
  };

  Object.assign(run.ship, { x: -2000, y: -2000 });
  const { fight, bullets } = run;
  while (left.size > 0) {
    run.tick++;
    run.events.length = 0;
    fightBoss(run, fight);
    if (fight.phase !== "attack" || hasLooked()) break;
    moveBullets(run);
    updateLasers(run);

    for (const part of placedCircles(fight.boss)) strike({ ...part, radius: part.radius + HULL_RADIUS });
    for (let row = 0; row < bullets.count; row++) {
      const { radius, isHarmless } = bullets.kindOf(row);
      if (!isHarmless)
        strike({ x: bullets.x[row], y: bullets.y[row], radius: radius + CORE_RADIUS }, births[row]);
    }
    for (const laser of run.lasers.filter(({ warnTimer }) => warnTimer === 0))
      for (const spot of left)
        if (distance(nearestOnBeam(laser, spot), spot) < laser.width / 2) left.delete(spot);
  }

  const isAimed = hasLooked();
  vi.restoreAllMocks();
  return { left: [...left], isAimed, boss: fight.boss };
}

/** Where each row's bullet was fired, if a ship there would have been given room to breathe. */
function trackBirths(bullets) {
  const births = [];
  const { fire, remove } = Object.getPrototypeOf(bullets);
  let isExempt = false;
  for (const verb of ["shoot", "fan", "ring"]) {
    const original = Emitter.prototype[verb];
    vi.spyOn(Emitter.prototype, verb).mockImplementation(function (shot) {
      isExempt = shot.from === undefined || shot.faint > 0;
      original.call(this, shot);
    });
  }
  bullets.fire = (kind, x, y, vx, vy) => {
    births[bullets.count] = isExempt ? undefined : { x, y };
    return fire.call(bullets, kind, x, y, vx, vy);
  };
  bullets.remove = (row) => {
    births[row] = births[bullets.count - 1];
    remove.call(bullets, row);
  };
  return births;
}

/**
 * `fine` and `coarse` are in pixels. What the blind run leaves of the fine grid is played spot by spot: all of it,
 * or if the attack aims, one spot in each square of the coarse grid, the corners, and a ring tight against the boss.
 */
export function havens(changes, fine, coarse) {
  const { left, isAimed, boss } = blindRun(changes, fine);
  const post = begin(changes).fight.boss;
  const round = (reach) => compass(12, reach).map(({ x, y }) => ({ x: post.x + x, y: post.y + y }));
  // Barriers carry a ship round with them, which the blind run cannot follow.
  const carried = BOSSES[boss.name].barriers > 0 ? round(BARRIER_ORBIT) : [];

  const isLeft = (spot) => left.some((other) => distance(spot, other) < fine);
  const doubtful = isAimed
    ? [...grid(coarse).flat(), ...round(boss.shape.reach + HULL_RADIUS + 3)].filter(isLeft)
    : left;
  return [...doubtful, ...carried].filter((spot) => !isEverHit(changes, spot));
}
