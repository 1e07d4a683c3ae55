// Runs the real linter, with the project's configuration, on made-up files that each have one import.

import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const GAMES = readdirSync("src/games", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => `games/${name}`);

const within = (folders, parts) => folders.flatMap((folder) => parts.map((part) => posix.join(folder, part)));
const pairs = (sources, targets) => sources.flatMap((from) => targets.map((to) => [from, to]));

const PURE_ENGINE = within(["engine"], ["physics", "model", "formats", "bot", "art"]);
const IMPURE = [
  ...within(["engine"], ["render", "audio", "input"]),
  "scenes",
  "storage",
  "ui",
  "content",
  "cli",
];

/** The imports that the linter lets through, of those between each pair of folders, by alias and by relative path. */
function allowed(folderPairs) {
  const imports = folderPairs.flatMap(([from, to]) =>
    (to === "phaser" ? [to] : [`#${to}/thing`, `${posix.relative(from, to)}/thing`]).map((path) => ({
      from,
      path,
    })),
  );
  const root = mkdtempSync(join(tmpdir(), "farside-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  copyFileSync("biome.json", join(root, "biome.json"));

  for (const [index, { from, path }] of imports.entries()) {
    const file = join(root, "src", from, `probe-${index}.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `import { thing } from "${path}";\n\nthing();\n`);
  }

  const biome = [resolve("node_modules/@biomejs/biome/bin/biome"), "lint", "--vcs-enabled=false"];
  const flags = ["--reporter=github", "--max-diagnostics=none", "src"];
  const { stdout } = spawnSync(process.execPath, [...biome, ...flags], { cwd: root, encoding: "utf8" });
  const refused = [...stdout.matchAll(/noRestrictedImports.*?probe-(\d+)\.ts/g)].map(([, index]) =>
    Number(index),
  );
  return imports.filter((_, index) => !refused.includes(index)).map(({ from, path }) => `${from}: ${path}`);
}

test("no game may import another", () => {
  const parts = [".", "model", "levels", "bot", "view"];
  const others = (game) => GAMES.filter((other) => other !== game);
  expect(GAMES.length).toBeGreaterThan(1);
  expect(
    allowed(GAMES.flatMap((game) => pairs(within([game], parts), within(others(game), [".", "model"])))),
  ).toEqual([]);
});

test("the engine may import no game", () => {
  const engine = readdirSync("src/engine").map((part) => `engine/${part}`);
  expect(allowed(pairs(engine, ["games", ...within(GAMES, [".", "model"])]))).toEqual([]);
});

test("a pure folder may import nothing impure", () => {
  const ofGames = GAMES.flatMap((game) =>
    pairs(within([game], ["model", "levels", "bot"]), [...IMPURE, "phaser", `${game}/view`]),
  );
  expect(allowed([...pairs(PURE_ENGINE, [...IMPURE, "phaser"]), ...ofGames])).toEqual([]);
});

test("a game may import the engine", () => {
  expect(allowed([[`${GAMES[0]}/model`, "engine/physics"]])).toHaveLength(2);
});
