import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { seconds } from "#engine/model/units";
import { GAMES } from "#games/registry";
import { soak } from "./soak";

const HOUR = seconds(3600);
/** Between the first quarter and the last. A leak of 30 bytes a tick would pass it. */
const MOST_GROWTH_BYTES = 4e6;

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

function memoryInUse() {
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

test.each(GAMES)("$id plays an hour with no error, NaN, stuck screen or growth in memory", (game) => {
  const samples = [];
  soak(game, HOUR, seconds(900), (_, played) => played % seconds(60) === 0 && samples.push(memoryInUse()));

  expect(samples).toHaveLength(60);
  expect(Math.min(...samples.slice(-15)) - Math.min(...samples.slice(0, 15))).toBeLessThan(MOST_GROWTH_BYTES);
});
