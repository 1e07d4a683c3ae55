import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import { GAMES } from "#games/registry";
import { readPin } from "../pins/pins";
import { launchFirefox } from "./firefox";
import { scratchFolder } from "./scratch-folder";

const NO_DIFFERENCES = GAMES.map(() => null);
const CHECK = `JSON.stringify(${JSON.stringify(GAMES.map(({ id }) => readPin(id)))}.map(pins.differenceFrom))`;

/** The shell has the language and nothing of the web. `hash()` needs this much. */
const TEXT_ENCODER = `globalThis.TextEncoder = class {
  encode(text) { return Uint8Array.from(unescape(encodeURIComponent(text)), (byte) => byte.charCodeAt(0)); }
};`;

const lib = { entry: "tests/pins/play-pin.ts", name: "pins", formats: ["iife"] };
const [{ output }] = await build({ configFile: false, logLevel: "error", build: { lib, write: false } });
const rules = output[0].code;

test("the pinned recordings play the same in JavaScriptCore", () => {
  const script = join(scratchFolder(), "pins.js");
  writeFileSync(script, `${TEXT_ENCODER}\n${rules}\nprint(${CHECK});`);
  const printed = execFileSync(process.env.JSC_PATH ?? "jsc", [script], { encoding: "utf8" });
  expect(JSON.parse(printed)).toEqual(NO_DIFFERENCES);
});

test("the pinned recordings play the same in Firefox", async ({ onTestFinished }) => {
  const firefox = await launchFirefox();
  onTestFinished(() => firefox.close());
  const page = await firefox.newPage();
  expect(JSON.parse(await page.evaluate(`${rules}\n${CHECK}`))).toEqual(NO_DIFFERENCES);
});
