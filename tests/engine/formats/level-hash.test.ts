import { expect, test } from "vitest";
import { levelHash } from "#engine/formats/level-hash";

const level = (ground, sky = "3 3 0 9") => [
  { path: "a/ground.txt", text: ground },
  { path: "a/sky.txt", text: sky },
];
const HASH = levelHash(level("10 2 0 0\n5 1 12 0"));

test("a level's hash stays the same from release to release", () => {
  expect(HASH).toBe("35dd7768975f197c");
});

test("comments, spacing, line endings and the order of files leave a level's hash as it was", () => {
  expect(levelHash(level("\uFEFF// floor\r\n10  2 0\t0 // wide\r\n\r\n5 1 12 0\r\n").reverse())).toBe(HASH);
});

test("a changed figure, or one file's lines in another, changes it", () => {
  expect(levelHash(level("10 2 0 0\n5 1 13 0"))).not.toBe(HASH);
  expect(levelHash(level("3 3 0 9", "10 2 0 0\n5 1 12 0"))).not.toBe(HASH);
});
