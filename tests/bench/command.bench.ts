import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "@playwright/test";
import { LARGEST_GROUND, LONG_LEVEL, WIDE_SECTOR } from "./inputs.ts";
import { heading, median, report } from "./report.ts";

const COMMAND = "dist-cli/farside-arcade.js";

const SIMULATIONS = [
  "--mode invaders",
  "--mode duel",
  "--mode bullet-hell",
  "--mode bullet-hell --variant onslaught",
  "--mode side-scroll",
];

function timeCommand(runs, ...words) {
  let output = "";
  const times = Array.from({ length: runs }, () => {
    const began = performance.now();
    output = execFileSync(process.execPath, [COMMAND, ...words], {
      encoding: "utf8",
      maxBuffer: Infinity,
      stdio: "pipe",
    });
    return performance.now() - began;
  });
  return { ms: median(times), output };
}

function folderOf(name, files) {
  const folder = test.info().outputPath(name);
  mkdirSync(folder);
  for (const [file, text] of Object.entries(files)) writeFileSync(`${folder}/${file}`, text);
  return folder;
}

async function timeServe() {
  const began = performance.now();
  const server = spawn(process.execPath, [COMMAND, "serve", "--port", "0"]);
  const [line] = await once(server.stdout, "data");
  await (await fetch(String(line).match(/http:\S+/)[0])).text();
  server.kill();
  return performance.now() - began;
}

test("the command", async () => {
  heading("The command");
  const timeLevel = (what, most, ...words) =>
    report(`level ${what}`, timeCommand(3, "level", ...words).ms, "ms", most);

  report("--version", timeCommand(5, "--version").ms, "ms");
  report(
    "serve, to the page's arrival",
    median([await timeServe(), await timeServe(), await timeServe()]),
    "ms",
  );

  timeLevel("of one wave", undefined, "assets/levels/invaders/wave-1.txt");
  timeLevel("of every shipped level", undefined, "assets/levels");
  timeLevel("of a sector of 100×100 QUIDs", undefined, folderOf("wide", WIDE_SECTOR(100)));
  timeLevel("of the largest terrain allowed", 2000, folderOf("largest", { "ground.txt": LARGEST_GROUND }));
  timeLevel("--solve, 400 tiles", 2000, folderOf("short", LONG_LEVEL(400)), "--solve");
  timeLevel("--solve, 4,000 tiles", undefined, folderOf("long", LONG_LEVEL(4000)), "--solve");

  for (const flags of SIMULATIONS) {
    const { ms, output } = timeCommand(
      1,
      "simulate",
      ...flags.split(" "),
      "--seed",
      "bench",
      "--ticks",
      "18000",
    );
    const seconds = JSON.parse(output).ticks / 60;
    report(`simulate ${flags}`, ms, "ms", undefined, `${Math.round((seconds * 1000) / ms)}× real time`);
  }
});
