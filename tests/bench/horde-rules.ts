// Times Onslaught's rules in Node at several sizes of horde, and weighs what they allocate.

import { GCProfiler, getHeapStatistics } from "node:v8";
import { findGame } from "#games/registry";
import { newGame, run } from "../play";
import { median, report } from "./report";

const SIZES = [1000, 2000, 4000, 8000];
const WARM_UP = 600;
const TURN = { rounds: 8, ticks: 50 };

/** All the bytes that some work allocates: what the heap has gained, and what was collected meanwhile. */
function allocatedBy(work) {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  const gained = getHeapStatistics().used_heap_size - before;
  const freed = ({ beforeGC, afterGC }) =>
    beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  return profiler.stop().statistics.reduce((sum, collection) => sum + freed(collection), gained);
}

function measure(stress) {
  const model = newGame(findGame("bullet-hell"), { options: { variant: "onslaught", stress } });
  run(model, WARM_UP);

  const times = Array.from({ length: TURN.rounds }, () => {
    const began = process.cpuUsage();
    run(model, TURN.ticks);
    const { user, system } = process.cpuUsage(began);
    return (user + system) / 1000 / TURN.ticks;
  });

  // Only a birth or a death may allocate, so the second weighing is of a horde that cannot be killed.
  const { onslaught } = model.state;
  const withDeaths = allocatedBy(() => run(model, TURN.ticks)) / TURN.ticks;
  onslaught.horde.extra.health.fill(1e6);
  const withNone = allocatedBy(() => run(model, TURN.ticks)) / TURN.ticks;
  return { stress, ms: median(times), withDeaths, withNone };
}

export function timeHordeRules() {
  const results = SIZES.map(measure);
  for (const { stress, ms, withDeaths, withNone } of results) {
    report(`${stress} enemies, rules only: a tick`, ms, "ms");
    report("  allocated in a tick", withDeaths / 1000, "kB");
    report("  the same, while none dies", withNone / 1000, "kB");
  }

  const [least, most] = [results[0], results.at(-1)];
  report(
    "An enemy's cost in the largest horde, beside the smallest",
    most.ms / most.stress / (least.ms / least.stress),
    "×",
    1.5,
  );
  // The least that can be allocated is a number, of 12 bytes.
  report(
    "Allocated for each further enemy and its three shots",
    (most.withNone - least.withNone) / (most.stress - least.stress),
    "B",
    4,
  );
}
