import { PROFILE, stored } from "../browser/storage.ts";
import { press, visit, WAYS_TO_START } from "./driver.ts";
import { test } from "./fixtures.ts";
import { heading, report } from "./report.ts";

/** Minutes in each game. The last round is the longest, so a leak within a run shows as well as one between runs. */
const ROUNDS = [1, 3, 11];

/** What may differ between two moments of play: the run's own state, the build that Pause shows, and the sounds in the air. */
const MEASURES = {
  "Heap, less recordings and compiled code": { unit: "MB", most: 1 },
  "Compiled code": { unit: "MB" },
  Listeners: { unit: "", most: 10 },
  "DOM nodes": { unit: "", most: 50 },
  Textures: { unit: "", most: 0 },
  "Audio nodes": { unit: "", most: 24 },
  "Stored data, less scores and saved runs": { unit: "kB" },
};

/** Runs in the page, so that autosaves keep up with the hurried game. */
function hurrySlowTimers() {
  const { setInterval: usual } = window;
  window.setInterval = (work, ms) => usual(work, ms >= 1000 ? ms / 30 : ms);
}

/** Runs in the page: a bot takes the person's seat, and tries again whenever a game ends. */
async function playFor(ticks) {
  const seated = new WeakSet();
  let played = 0;

  for (;;) {
    const { match } = services();
    const isPlaying = farside.state().scene === "Gameplay";
    if (played >= ticks && isPlaying && match.model.decidedWinner() === null) break;

    Object.assign(pace, { ms: 100, isRushed: isPlaying });
    if (document.querySelector("#screens .result")) findGame().scene.getScenes()[0].begin(match.again);
    else if (isPlaying && !seated.has(match)) {
      const { game } = match.request;
      const { model } = match;
      const bot = game.demoPilot?.() ?? game.autopilot(model.state.setup, 0);
      model.pilots.push((state) => {
        played++;
        return bot(state);
      });
      seated.add(match);
    }
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  Object.assign(pace, { ms: 1000 / 60, isRushed: false });
  dispatchEvent(new Event("blur"));
}

async function countOf(session, type) {
  const objectGroup = "count";
  const { result } = await session.send("Runtime.evaluate", { expression: `${type}.prototype`, objectGroup });
  const { objects } = await session.send("Runtime.queryObjects", {
    prototypeObjectId: result.objectId,
    objectGroup,
  });
  await session.send("Runtime.releaseObjectGroup", { objectGroup });
  return Number(objects.description.match(/\d+/)[0]);
}

/** In megabytes: the page's data, and the code that the browser has compiled, which grows with each new thing met. */
async function heapOf(session) {
  const chunks = [];
  session.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => chunks.push(chunk));
  await session.send("HeapProfiler.takeHeapSnapshot");
  session.removeAllListeners("HeapProfiler.addHeapSnapshotChunk");

  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf("type"), fields.indexOf("self_size")];
  const sums = [0, 0];
  for (let node = 0; node < nodes.length; node += fields.length)
    sums[Number(types[type][nodes[node + type]] === "code")] += nodes[node + size] / 1e6;
  return sums;
}

/** In the order of `MEASURES`. */
async function measure({ page }, session) {
  const records = Object.entries(await stored(page, PROFILE)).filter(([, { run }]) => !run?.setup);
  await page.evaluate(() => {
    const { recording, snapshots } = services().match.model.history;
    recording.clear();
    snapshots.length = 0;
    for (const { run } of services().runs.saved.all()) run.exact = undefined;
  });

  const heap = await heapOf(session);
  const { jsEventListeners, nodes } = await session.send("Memory.getDOMCounters");
  const objects = [await countOf(session, "WebGLTexture"), await countOf(session, "AudioNode")];
  return [...heap, jsEventListeners, nodes, ...objects, JSON.stringify(records).length / 1000];
}

test("an hour of play", async ({ browser, site }) => {
  heading("An hour of play: the most that any game has grown, from its 3-minute turn to its 11-minute turn");

  await visit(browser, site, async (arcade) => {
    const { page } = arcade;
    const session = await page.context().newCDPSession(page);
    await page.addInitScript(hurrySlowTimers);
    await arcade.openMenu();
    await page.evaluate(() => {
      pace.ms = 1000 / 60;
      takeLoop();
    });

    const rounds = [];
    for (const minutes of ROUNDS) {
      rounds.push([]);
      for (const [title, way] of Object.entries(WAYS_TO_START)) {
        await press(arcade, title);
        await page.locator(".ways button").nth(way).press("Enter");
        await arcade.scene("Gameplay");
        await page.evaluate(playFor, minutes * 3600);
        await arcade.scene("Pause");
        await arcade.settle();
        rounds.at(-1).push(await measure(arcade, session));
        await press(arcade, "Save and quit");
        await page.locator(".card").first().waitFor();
      }
    }

    const [before, after] = rounds.slice(-2);
    for (const [index, [name, { unit, most }]] of Object.entries(MEASURES).entries()) {
      const growth = Math.max(...after.map((figures, game) => figures[index] - before[game][index]));
      report(name, growth, unit, most, `${Number(after.at(-1)[index].toPrecision(3))} at the end`);
    }
  });
});
