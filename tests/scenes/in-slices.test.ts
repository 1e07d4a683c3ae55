import { expect, test } from "vitest";
import { inSlices } from "#scenes/in-slices";

function* countTo(end) {
  let count = 0;
  while (count < end) yield void count++;
  return count;
}

test("a job in slices gives its result, and one that is no longer wanted stops", async () => {
  let slices = 0;
  expect(await inSlices(countTo(1000), () => true)).toBe(1000);
  expect(await inSlices(countTo(Infinity), () => ++slices < 3)).toBeUndefined();
});
