import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const manifest = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));

test("a checkout with Windows' default settings gets the line endings that the formatter wants", () => {
  const checkedOut = execFileSync("git", [
    "-c",
    "core.autocrlf=true",
    "cat-file",
    "--filters",
    ":package.json",
  ]);
  expect(String(checkedOut)).not.toContain("\r");
});

test("the project asks for the versions of Node that its bundler runs on", () => {
  expect(manifest(".").engines.node).toBe(manifest("node_modules/vite").engines.node);
});
