import { expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { attackFiles } from "#games/bullet-hell/attack-files";
import { bulletHell } from "#games/bullet-hell/game";
import { HIGH } from "#games/bullet-hell/model/attack";
import { bulletHellMode } from "#games/bullet-hell/model/mode";
import { countOf, newGame, press, run, runUntil } from "../../../play";
import { hitsIn, pointAt, shootShip } from "./runs";

/** A practice fight against an attack written here. `rewrite` stands for saving its file. */
function fightAgainst(pattern, { boss = "orrery", ...changes } = {}) {
  let attack = {
    id: "test",
    boss,
    title: "Test",
    hint: "",
    order: 1,
    health: 20,
    timeLimit: 10,
    post: HIGH,
    pattern,
  };
  const game = { ...bulletHell, mode: bulletHellMode(() => [attack]) };
  const model = newGame(game, { level: "test", ...changes }, levelsOf(bulletHell));
  const rewrite = (fresh) => {
    attack = { ...attack, pattern: fresh };
    model.reload(levelsOf(bulletHell));
  };
  return Object.assign(model, { rewrite });
}

function* idle() {
  yield 60;
}

const WARNING = 133;
const fireAtBoss = (model) => [pointAt(model, model.state.fight.boss), press("fire")];

test("each of the three bosses has at least six attacks, and each attack its own name", () => {
  const attacks = attackFiles.value;
  for (const name of ["orrery", "medusa", "professor"]) {
    expect(attacks.filter(({ boss }) => boss === name).length).toBeGreaterThanOrEqual(6);
  }
  expect(new Set(attacks.map(({ title }) => title)).size).toBe(attacks.length);
  expect(bulletHell.startingPoints(levelsOf(bulletHell))).toEqual(
    expect.arrayContaining(["sector-2", "bloom"]),
  );
});

test("an attack is announced, and for two seconds the boss neither fires nor takes damage", () => {
  const model = fightAgainst(function* (boss) {
    boss.ring({ look: "rose-orb", count: 9, speed: 10 });
    yield 600;
  });
  const events = run(model, WARNING, fireAtBoss(model));
  expect([
    countOf(events, "attack-announced"),
    countOf(events, "boss-hit"),
    model.state.bullets.count,
  ]).toEqual([1, 0, 0]);
  expect(model.state.milestones).toEqual([{ id: "test" }]);

  run(model, 1);
  expect(model.state.bullets.count).toBe(9);
});

test("a broken attack pays, and as much again with no hit taken", () => {
  const scoreAfter = (isHit) => {
    const model = fightAgainst(idle);
    run(model, WARNING);
    if (isHit) shootShip(model);
    run(model, 1, fireAtBoss(model));
    runUntil(model, "attack-broken");
    return model.getStatus().score;
  };
  expect([scoreAfter(false), scoreAfter(true)]).toEqual([4000, 2000]);
});

test("an attack that outlasts its time limit passes for no points, and Practice ends there, unranked", () => {
  const model = fightAgainst(idle);
  const events = run(model, WARNING + 600);
  expect([countOf(events, "countdown"), countOf(events, "attack-passed")]).toEqual([5, 1]);

  run(model, 120);
  expect([model.checkWinner(), model.getStatus().score, model.state.unranked]).toEqual([0, 0, "Practice"]);
});

test.each([
  ["classic", 2],
  ["rogue", 3],
])("on %s the shield returns only when the attack ends, with %i hull", (difficulty, hull) => {
  const model = fightAgainst(idle, { difficulty });
  run(model, WARNING);
  shootShip(model);
  shootShip(model);
  expect(countOf(run(model, 400), "shield-back")).toBe(0);

  runUntil(model, "attack-passed");
  expect(model.state.ship).toMatchObject({ hasShield: true, hull });
});

test("a laser is harmless for at least half a second, whatever its script asks, and then burns", () => {
  const model = fightAgainst(function* (boss) {
    boss.laser({ angle: boss.aim(), warn: 0, burn: 30 });
    yield 600;
  });
  expect(hitsIn(run(model, WARNING + 30))).toBe(0);
  expect(hitsIn(run(model, 10))).toBe(1);
});

test("a fuse turns each bullet into others, where it was", () => {
  const spots = [];
  const model = fightAgainst(function* (boss) {
    const burst = (bullet) => {
      spots.push(Math.round(bullet.from.x - boss.x));
      boss.fan({ ...bullet, look: "rose-rice", count: 3, step: 0.1, speed: 10 });
    };
    boss.ring({ look: "green-moon", count: 2, angle: 0, speed: 60, fuse: { ticks: 60, burst } });
    yield 600;
  });
  run(model, WARNING + 61);
  expect([spots.sort(), model.state.bullets.count]).toEqual([[-60, 60], 6]);
});

test("a bullet waits out its delay, then eases to its speed and bends by the angle given", () => {
  const model = fightAgainst(function* (boss) {
    boss.shoot({ look: "rose-orb", angle: 0, speed: 0, toSpeed: 15, bend: 1, delay: 30 });
    yield 600;
  });
  const { x, vx, vy } = model.state.bullets;
  run(model, WARNING + 30);
  expect(x[0]).toBeCloseTo(HIGH.x, 1);

  run(model, 500);
  expect([Math.hypot(vx[0], vy[0]) * 60, Math.atan2(vy[0], vx[0])]).toEqual([
    expect.closeTo(15),
    expect.closeTo(1),
  ]);
});

test("no bullet appears out of thin air on top of the ship", () => {
  const model = fightAgainst(function* (boss) {
    boss.shoot({ look: "violet-moon", from: boss.ship, speed: 10 });
    yield 10;
  });
  expect(hitsIn(run(model, WARNING + 60))).toBe(0);
});

test("a misspelt look is named, not fired as an invisible bullet", () => {
  const model = fightAgainst(function* (boss) {
    boss.shoot({ look: "rose-orbs", speed: 10 });
    yield 10;
  });
  run(model, WARNING + 1);
  expect(model.state.fight.barrage.error).toContain('No bullet has the look "rose-orbs"');
});

test("a script that throws falls silent with its cause shown, and the next save runs again", () => {
  const ringThen = (next) =>
    function* (boss) {
      boss.ring({ look: "rose-orb", count: 4, speed: 5 });
      yield 10;
      next(boss);
    };
  const model = fightAgainst(ringThen((boss) => boss.rign()));
  run(model, WARNING + 60);
  expect([model.state.fight.barrage.error, model.state.bullets.count]).toEqual([
    expect.stringContaining("rign"),
    4,
  ]);

  model.rewrite(ringThen(() => {}));
  run(model, WARNING + 15);
  expect([model.state.fight.barrage.error, model.state.bullets.count]).toEqual([null, 8]);
});

test("the Professor's barriers stop some of the ship's shots", () => {
  const model = fightAgainst(idle, { boss: "professor" });
  run(model, WARNING);
  model.state.fight.boss.health = 1e6;
  const events = run(model, 400, fireAtBoss(model));
  expect(Math.min(countOf(events, "shot-blocked"), countOf(events, "boss-hit"))).toBeGreaterThan(30);
});

test("a reload restarts the attack with its fresh code", () => {
  const ringOf = (count) =>
    function* (boss) {
      boss.ring({ look: "rose-orb", count, speed: 5 });
      yield 600;
    };
  const model = fightAgainst(ringOf(4));
  run(model, WARNING + 60, fireAtBoss(model));
  model.rewrite(ringOf(7));
  expect(model.state.bullets.count).toBe(0);

  run(model, WARNING);
  expect(model.state.fight.boss.health).toBe(20);
  run(model, 1);
  expect(model.state.bullets.count).toBe(7);
});
