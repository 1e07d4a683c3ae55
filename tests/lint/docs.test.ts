import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const FILES = String(execFileSync("git", ["ls-files"]))
  .trim()
  .split("\n");
const PAGES = FILES.filter((file) => file === "README.md" || /^docs\/.*\.md$/.test(file));
/** The pages tell how to make these. */
const IMAGINARY = /comet|crater|sparkler/;

const textOf = (page) => readFileSync(page, "utf8");
const proseOf = (page) => textOf(page).replace(/```.*?```/gs, "");
const allOf = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

function anchorsOf(page) {
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  return allOf(proseOf(page), /^#+ (.*)$/gm).map(slug);
}

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split("#");
  const target = path ? posix.join(posix.dirname(page), path) : page;
  return FILES.includes(target) && (!anchor || anchorsOf(target).includes(anchor));
}

/** A path may start at any folder, leave out `.ts`, and have `<name>` or `*` for any name. */
function exists(path) {
  const literal = path.replace(/\/$/, "").replaceAll(".", "\\.");
  const pattern = new RegExp(`(^|/)${literal.replace(/<[^>]*>|\*+/g, "[^/]*")}(\\.ts$|/|$)`);
  return FILES.some((file) => pattern.test(file));
}

test.each(PAGES)("%s names only pages, files and scripts that exist", (page) => {
  const { scripts } = JSON.parse(textOf("package.json"));
  const links = allOf(proseOf(page), /\]\((?!https?:)([^)]+)\)/g);
  const paths = allOf(proseOf(page), /`((?:src|assets|tests|tools|docs)\/[^` ]*|[\w<>/-]+\.ts)`/g);

  expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
  expect(paths.filter((path) => !IMAGINARY.test(path) && !exists(path))).toEqual([]);
  expect(allOf(textOf(page), /npm run (?:-s )?([\w:]+)/g).filter((name) => !scripts[name])).toEqual([]);
});
