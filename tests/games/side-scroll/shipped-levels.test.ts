import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { STAGE_HEIGHT, STAGE_WIDTH, seconds } from "#engine/model/units";
import { outcomeOf, playOut } from "#games/game";
import { sideScroll } from "#games/side-scroll/game";
import { CAMPAIGN } from "#games/side-scroll/model/campaign";
import { bSideOf, ROUTE, WORLDS } from "#games/side-scroll/model/journey";
import { POWER_UPS, WHOLE_PROPS } from "#games/side-scroll/model/level";
import { bodyFits, isRockAt } from "#games/side-scroll/model/terrain";
import { METEOR_VELOCITY } from "#games/side-scroll/model/things/obstacles";
import { presentation } from "#games/side-scroll/presentation";
import { withBindings } from "#games/side-scroll/view/signs";
import { autopilotOn, filesOf } from "./model/course";

const PLANETS = [...CAMPAIGN.keys()];
const ON_THE_MAP = [...ROUTE, ...WORLDS.map(bSideOf)];
/** Those that are not in the full run. */
const JOURNEY_ONLY = ON_THE_MAP.filter((name) => name !== "tutorial" && !PLANETS.includes(name));
const STANDING = [
  "rock",
  "boulder",
  "spikes",
  "fire",
  "blaze",
  "meteor",
  "robot",
  "bug",
  "soldier",
  "geyser",
  "checkpoint",
  "sign",
  "tower",
  "fence",
  ...WHOLE_PROPS,
];

const levelNamed = (name) => levelsOf(sideScroll).get(name);
const thingsOf = (level, ...names) =>
  [...new Set(level.stretches.flat())].filter(({ name }) => names.includes(name));
const idsOf = (things) => things.map(({ id }) => id);

test("each planet has its own theme and boss, and a faster serpent than the last", () => {
  const levels = PLANETS.map(levelNamed);
  const speeds = levels.map(({ serpentSpeed }) => serpentSpeed);

  expect(levels.map(({ theme }) => theme)).toEqual(PLANETS);
  expect(new Set(levels.map(({ arena }) => arena.boss)).size).toBe(4);
  expect(speeds).toEqual([...new Set(speeds)].sort());
  expect(levels.map(({ exit }) => exit.look)).toEqual(["portal", "portal", "portal", "spaceship"]);
});

test("the tutorial has no serpent, shows every pickup, names every move's key, and ends at the egg", () => {
  const level = levelNamed("tutorial");
  const words = thingsOf(level, "sign").map(({ text }) => withBindings(text, (control) => `${control} key`));

  expect([level.serpentSpeed, level.exit.look]).toEqual([0, "egg"]);
  for (const { id, minor } of presentation.controls.controls)
    if (!minor) expect(words.join()).toContain(`[${id} key]`);
  for (const name of [...POWER_UPS, "relic"]) {
    expect(thingsOf(level, name), name).not.toEqual([]);
  }
});

describe.each(JOURNEY_ONLY)("%s", (name) => {
  test("loads with no warning, and has three relics", () => {
    const textOf = (role) => readFileSync(`assets/levels/side-scroll/${name}/${role}.txt`, "utf8");
    const warnings = [];
    const level = sideScroll.format.read(filesOf({ level: textOf("level"), map: textOf("map") }), warnings);
    expect([warnings, level.relics.length]).toEqual([[], 3]);
  });

  test("has a title, a light and a landmark of its own", () => {
    const landmarksOf = (level) => thingsOf(level, "landmark").map(({ text }) => text);
    const level = levelNamed(name);
    const others = ON_THE_MAP.filter((other) => other !== name).map(levelNamed);
    const taken = others.flatMap(landmarksOf);

    expect(others.map(({ title }) => title)).not.toContain(level.title);
    expect([null, ...others.map(({ light }) => light)]).not.toContain(level.light);
    expect(landmarksOf(level).filter((sheet) => !taken.includes(sheet))).not.toEqual([]);
  });
});

describe.each(ON_THE_MAP)("%s", (name) => {
  const level = levelNamed(name);

  test("nothing is buried, and what should stand on the ground does, all along its patrol", () => {
    const ledges = thingsOf(level, "ledge");
    const isFloor = (x, y) =>
      isRockAt(level, x, y) ||
      ledges.some((ledge) => ledge.y === y && Math.abs(ledge.x - x) < ledge.width / 2);
    const stands = ({ x, y, dx }) => [x, x + dx].every((at) => isFloor(at, y) && bodyFits(level, at, y));
    const floating = thingsOf(level, "crystal", "relic", "squid", "ufo", "health", "shield", "boost", "life");

    expect(idsOf(thingsOf(level, ...STANDING).filter((thing) => !stands(thing)))).toEqual([]);
    expect(idsOf(floating.filter(({ x, y }) => isRockAt(level, x, y - 10)))).toEqual([]);
  });

  test("no meteor falls through rock", () => {
    const path = Array.from({ length: 78 }, (_, tick) => tick + 1);
    const isBlocked = ({ x, y }) =>
      path.some((toGo) => isRockAt(level, x - METEOR_VELOCITY.x * toGo, y - METEOR_VELOCITY.y * toGo));
    expect(idsOf(thingsOf(level, "meteor").filter(isBlocked))).toEqual([]);
  });
});

describe.each(["tutorial", ...PLANETS])("%s", (name) => {
  const level = levelNamed(name);

  test("no jump on the autopilot's way is blind: each landing is on the stage at take-off", () => {
    const model = autopilotOn({ ...level, arena: null });
    const blind = [];
    let view = { ...model.state.camera };

    for (let wasInAir = false; model.state.phase === "play"; model.step()) {
      const { astronaut, camera } = model.state;
      const isOffStage = astronaut.x > view.x + STAGE_WIDTH || astronaut.y > view.y + STAGE_HEIGHT - 8;
      if (astronaut.isGrounded && wasInAir && isOffStage) blind.push([astronaut.x, astronaut.y]);
      if (astronaut.isGrounded) view = { ...camera };
      wasInAir = !astronaut.isGrounded;
    }
    expect([model.state.phase, blind]).toEqual(["leaving", []]);
  });
});

describe.each(PLANETS)("%s", (name) => {
  const level = levelNamed(name);

  test("is at least 400 tiles long, with three relics and a checkpoint at the boss's gate", () => {
    expect(level.arena.left - level.start.x).toBeGreaterThan(400 * 16);
    expect(level.relics).toHaveLength(3);
    expect(level.arena.left - level.checkpoints.findLast(({ x }) => x < level.arena.left).x).toBeLessThan(
      8 * 16,
    );
  });

  test.each([0, 1, 2])(
    "relic %i can be reached from the checkpoint before it, ahead of the serpent",
    (index) => {
      const relic = level.relics[index];
      const start = level.checkpoints.findLast(({ x }) => x < relic.x - 30 * 16) ?? level.start;
      const model = playOut(
        autopilotOn({ ...level, start, exit: { ...relic, look: "portal" } }),
        seconds(60),
      );
      expect([outcomeOf(model), model.getStatus().livesLost]).toEqual(["won", 0]);
    },
  );
});
