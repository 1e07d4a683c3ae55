import { execSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readTextFiles } from "#cli/disk";
import { printPack } from "#engine/formats/level-pack";
import { zipTexts } from "#engine/formats/zip";
import { readLevelLink } from "#games/level-link";
import { GAMES } from "#games/registry";
import { autopilotGame, run } from "../play";

const COMMAND = resolve("dist-cli/farside-arcade.js");
const folder = mkdtempSync(join(tmpdir(), "farside-"));

const arcade = (...words) => spawnSync(process.execPath, [COMMAND, ...words], { encoding: "utf8" });

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

beforeAll(() => execSync("npm run -s build:cli", { env: { ...process.env, VITEST: "" } }), 60_000);
afterAll(() => rmSync(folder, { recursive: true }));

test.each(GAMES)("simulate prints the same $id game that the model plays", (game) => {
  const model = autopilotGame(game, { seed: "7", difficulty: "rogue", options: { singleLevel: false } });
  run(model, 400);

  const { stdout } = arcade(
    "simulate",
    "--mode",
    game.id,
    "--seed",
    "7",
    "--difficulty",
    "rogue",
    "--ticks",
    "400",
  );
  expect(JSON.parse(stdout)).toEqual({
    outcome: "running",
    ticks: 400,
    score: model.getStatus().score,
    cleared: 0,
    hash: model.hash(),
  });
});

test("simulate plays with the skill that is asked for, and counts what was cleared", () => {
  const rogueGame = (skill) =>
    JSON.parse(arcade("simulate", "--mode", "invaders", "--difficulty", "rogue", "--skill", skill).stdout);
  const [newcomer, expert] = ["newcomer", "expert"].map(rogueGame);

  expect(expert).toMatchObject({ outcome: "won", cleared: 3 });
  expect(newcomer.ticks).toBeGreaterThan(expert.ticks);
});

test("level checks every shipped level of every game", () => {
  const { stdout, stderr, status } = arcade("level", "assets/levels", "--json");
  const names = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).path);

  expect([status, stderr]).toEqual([0, ""]);
  for (const { id } of GAMES) expect(names.some((name) => name.includes(id))).toBe(true);
});

test("level prints every fault as file:line: cause on standard error, and exits 1", () => {
  const ground = file("brokenGround.txt", "5 1 0 0\n5 one 0 0\n\n5 1 0\n");
  const { stdout, stderr, status } = arcade("level", ground);

  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr.trim().split("\n")).toEqual([
    expect.stringContaining(`${ground}:2: `),
    expect.stringContaining(`${ground}:4: `),
  ]);
});

test("--solve passes a Duel grid whichever seat wins", () => {
  const { status, stdout } = arcade("level", "assets/levels/duel", "--solve", "--difficulty", "rogue");
  expect(status).toBe(0);
  expect(stdout.match(/played a match to its end/g).length).toBeGreaterThan(3);
});

test("--solve says that the autopilot reached the end, or the tile where it got stuck", () => {
  expect(arcade("level", file("easyGround.txt", "8 1 0 0\n8 1 18 0"), "--solve")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("reached the end"),
  });
  expect(arcade("level", file("gulfGround.txt", "8 1 0 0\n8 1 90 0"), "--solve")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/got stuck at .*\d/),
  });
});

test("level draws things over a ruler, and warns of a trap on standard error without failing", () => {
  const level = file("trapLevel.txt", "title Trap\ncheckpoint 20 4");
  const { stdout, stderr, status } = arcade("level", file("trapGround.txt", "10 2 0 0\n15 2 24 0"), level);

  expect([status, stderr]).toEqual([
    0,
    expect.stringContaining(`${level}:2: warning: this checkpoint hangs over a pit`),
  ]);
  expect(stdout).toContain(`\n  4   S${" ".repeat(17)}C`);
  expect(stdout).toContain("\n    |0        |10       |20 ");
});

test("--map, --pack, --link and a zip all give the same level again", () => {
  const sample = "tests/fixtures/terrain/clean";
  const zip = file("sent.zip", zipTexts(readTextFiles(sample)));
  const pack = arcade("level", zip, "--pack").stdout;
  const drawn = (path) => arcade("level", path, "--json").stdout;

  expect(drawn(file("one.txt", pack))).toBe(drawn(sample));
  expect(drawn(file("map.txt", arcade("level", sample, "--map").stdout))).toBe(drawn(sample));

  const link = new URL(arcade("level", zip, "--link", "http://localhost:4173/a/?mode=duel").stdout);
  expect([link.pathname, link.search, printPack(readLevelLink(link.hash))]).toEqual(["/a/", "", pack]);
});

test.each([
  [["level", "assets/levels/duel", "--link", "somewhere"], "must start with http"],
  [["level", "assets/levels/duel", "--map"], "one Space Escape level"],
  [["simulate"], "--mode"],
  [["simulate", "--mode", "pong"], "pong"],
  [["simulate", "--mode", "duel", "--ship", "dart"], "takes no --ship"],
  [["simulate", "--mode", "duel", "--players", "3"], "from 1 to 2"],
  [["simulate", "--mode", "duel", "--ticks", "-5"], "whole number"],
  [["simulate", "--mode", "side-scroll", "--level", "marz"], 'did you mean "mars"'],
  [["level", "no-such-folder"], 'there is no file or folder "no-such-folder"'],
  [["level", "LICENSE"], "LICENSE:1: this is no kind of level file"],
  [["simulat"], 'unknown command "simulat"'],
  [["--port", "99999"], "whole number"],
])("%j is refused with the cause and no stack", (words, cause) => {
  const { stderr, status } = arcade(...words);
  expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
  expect(stderr).not.toContain("    at ");
});
