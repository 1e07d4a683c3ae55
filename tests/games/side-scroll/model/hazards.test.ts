import { describe, expect, test } from "vitest";
import { seconds } from "#engine/model/units";
import { laserOf } from "#games/side-scroll/model/things/enemies";
import { INVULNERABLE, press, release, run, runUntil, tap, typesOf } from "../../../play";
import { feetOf, gameOn, placeAt, runTill } from "./course";

const healthOf = (model) => model.state.astronaut.health;
const runPast = (model, column) => runTill(model, () => feetOf(model).x > column, [press("right")]);

describe("damage", () => {
  test.each([
    ["rock 9 4", 10],
    ["boulder 9 4 2", 15],
    ["spikes 9 4 1", 20],
    ["blaze 9 4", 15],
    ["robot 9 4 2", 15],
    ["toxin 9 4", 20],
  ])("running into %s costs %i health", (level, damage) => {
    const model = gameOn({ level });
    runPast(model, 14);
    expect(healthOf(model)).toBe(100 - damage);
  });

  test.each([
    ["rogue", 10, 5],
    ["classic", 20, 3],
    ["master", 30, 2],
    ["inhuman", 40, 1],
  ])("on %s, spikes cost %i health and there are %i lives", (difficulty, damage, lives) => {
    const model = gameOn({ level: "spikes 5 4 1" }, { difficulty });
    expect([healthOf(model), model.getStatus().lives]).toEqual([100 - damage, lives]);
  });

  test("a hit stops the game for a moment, knocks back, and leaves the astronaut safe for a while", () => {
    const model = gameOn({ level: "spikes 7 4 30" });
    runTill(model, () => healthOf(model) < 100, [press("right")]);
    expect(model.state.hitStop).toBe(4);
    expect(model.state.astronaut.vx).toBeLessThan(0);
    expect(typesOf(run(model, seconds(1.3)))).not.toContain("hurt");
    expect(typesOf(run(model, 10))).toContain("hurt");
  });

  test("a roll goes through fire unhurt, and cannot follow another at once", () => {
    const model = gameOn({ level: "blaze 9 4" });
    runPast(model, 7.5);
    run(model, 26, tap("roll"));
    expect([feetOf(model).x > 11, healthOf(model)]).toEqual([true, 100]);
    expect(typesOf(run(model, 10, tap("roll")))).not.toContain("roll");
  });

  test("the suit shows damage as health falls", () => {
    const model = gameOn({ level: "toxin 8 4|toxin 10 4|toxin 14 4|toxin 16 4" });
    const suit = () => model.getSprites().sprites.find(({ layer }) => layer === "player").sheet;
    const suits = [6, 12, 18].map((column) => runPast(model, column) && suit());
    expect(suits).toEqual(["astronaut/run", "astronaut/run-scuffed", "astronaut/run-torn"]);
  });

  test("the designer's aid turns away blows, the serpent and pits", () => {
    const model = gameOn({ ground: "5 2 0 0\n5 2 90 0", level: "serpent 10|spikes 7 4 2" });
    run(model, 600, [INVULNERABLE, press("right")]);
    expect([healthOf(model), model.getStatus().lives]).toEqual([100, 3]);
  });
});

describe("timed hazards", () => {
  test("a meteor's mark shows for over a second before it lands on whoever stays there", () => {
    const model = gameOn({ level: "meteor 9 4" });
    runUntil(model, "meteor");
    model.step([placeAt(model, 9, 4)]);

    let marked = 0;
    for (; healthOf(model) === 100; model.step()) {
      marked += Number(model.getSprites().sprites.some(({ sheet }) => sheet === "side-scroll/mark"));
    }
    expect([marked > seconds(1), healthOf(model)]).toEqual([true, 80]);
  });

  test("a fire vent is safe until it flares", () => {
    const model = gameOn({ level: "fire 9 4" });
    runUntil(model, "flare");
    run(model, seconds(1.3));
    expect(typesOf(runTill(model, () => healthOf(model) < 100, [placeAt(model, 9, 4)]))).toEqual([
      "flare",
      "hurt",
    ]);
  });

  test("a squid holds its fire from above the stage", () => {
    const healthUnder = (row) => {
      const model = gameOn({ level: `size 200 60|squid 9 ${row} 0` });
      run(model, seconds(3), [placeAt(model, 9, 4)]);
      return healthOf(model);
    };
    expect([healthUnder(20) < 100, healthUnder(24)]).toEqual([true, 100]);
  });

  test("a squid warns for over half a second, then burns what is under it, but not through rock", () => {
    const [open, roofed] = ["", "2 0.5 7 7"].map((float) => {
      const model = gameOn({ level: "squid 9 11 0", float });
      runTill(model, () => laserOf(model.state.actors[0]) === "off");
      runTill(model, () => laserOf(model.state.actors[0]) === "warning");
      run(model, seconds(0.6), [placeAt(model, 9, 4)]);
      const warned = healthOf(model);
      run(model, seconds(0.5));
      return [warned, healthOf(model)];
    });
    expect([open, roofed]).toEqual([
      [100, 80],
      [100, 100],
    ]);
  });
});

describe("enemies", () => {
  test.each([
    ["soldier", "shoot", 3, 90],
    ["bug", "spit", 1, 85],
  ])("a %s winds up for over half a second, then hits whoever stands still", (name, event, shots, health) => {
    const model = gameOn({ level: `${name} 15 4` });
    runUntil(model, "charge");
    const warned = model.state.tick;
    runUntil(model, event);
    expect([model.state.tick - warned > seconds(0.5), model.getStatus().bullets]).toEqual([true, shots]);

    runUntil(model, "hurt");
    expect(healthOf(model)).toBe(health);
  });

  test("nothing fires from off the stage", () => {
    expect(run(gameOn({ level: "soldier 41 4|bug 42 4" }), 600)).toEqual([]);
  });

  test("a UFO gives chase, and gives up", () => {
    const model = gameOn({ level: "ufo 15 12" });
    runUntil(model, "hurt");
    run(model, seconds(14));
    expect(model.state.actors).toEqual([]);
  });

  test.each([
    ["robot 20 4 0", 50],
    ["soldier 20 4", 100],
    ["squid 20 4 0", 100],
  ])("landing on %s beats it for %i points, and bounces", (level, points) => {
    const model = gameOn({ level });
    model.step([placeAt(model, 20, 7)]);
    runUntil(model, "stomp");
    expect([model.getStatus().score, healthOf(model), model.state.astronaut.vy < 0]).toEqual([
      points,
      100,
      true,
    ]);
  });

  test("landing on a giant bug hurts", () => {
    const model = gameOn({ level: "bug 20 4" });
    run(model, 25, [placeAt(model, 20, 7)]);
    expect([healthOf(model), model.state.actors.length]).toEqual([80, 1]);
  });

  test("only what is near is awake, however long the level", () => {
    const robots = Array.from({ length: 1000 }, (_, index) => `robot ${index * 4} 9 2`).join("|");
    const model = gameOn({ ground: "2048 2 0 0", level: robots });
    run(model, 200, [placeAt(model, 2000, 4), press("right")]);
    expect(model.state.actors.length).toBeLessThan(25);

    const { x } = model.state.camera;
    expect(Math.min(...model.state.actors.map((robot) => robot.x))).toBeLessThan(x - 64);
    expect(Math.max(...model.state.actors.map((robot) => robot.x))).toBeGreaterThan(x + 640 + 64);
  });
});

describe("pickups", () => {
  test.each([
    ["health", 60],
    ["full-heal", 100],
  ])("from 40 health, %s gives %i", (name, health) => {
    const model = gameOn({ level: `toxin 7 4|toxin 8 4|toxin 9 4|${name} 12 4` });
    runPast(model, 14);
    expect(healthOf(model)).toBe(health);
  });

  test("a helmet is an extra life", () => {
    expect(gameOn({ level: "life 5 4" }).getStatus().lives).toBe(4);
  });

  test("a shield ignores spikes and beats enemies by touch, for 8 seconds", () => {
    const model = gameOn({ level: "shield 5 4|spikes 8 4 40|robot 12 4 0" });
    expect(typesOf(runPast(model, 20))).toContain("stomp");
    runTill(model, () => healthOf(model) < 100, [release("right")]);
    expect(model.state.clock).toBe(1 + seconds(8));
  });

  test("a boost makes sprinting free", () => {
    const model = gameOn({ level: "boost 5 4" });
    run(model, seconds(9), [press("right"), press("sprint")]);
    expect(model.state.astronaut).toMatchObject({ stamina: 1, isSprinting: true });
  });

  test("a cracked helmet doubles damage", () => {
    const model = gameOn({ level: "brittle 5 4|spikes 9 4 1" });
    runPast(model, 12);
    expect(healthOf(model)).toBe(60);
  });

  test("a weight slows the astronaut until it wears off", () => {
    const model = gameOn({ level: "sludge 5 4" });
    run(model, 30, [press("right")]);
    expect(model.state.astronaut.vx).toBeCloseTo(1.3);
    runUntil(model, "effect-over");
    run(model, 5);
    expect(model.state.astronaut.vx).toBe(2);
  });
});
