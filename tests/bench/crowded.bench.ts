import { PROFILE, SCORES, scoreRecord } from "../browser/storage.ts";
import { press, store, visit } from "./driver.ts";
import { test } from "./fixtures.ts";
import { LONG_LEVEL } from "./inputs.ts";
import { heading, median, report } from "./report.ts";

const LOADS = 7;
const DATE = "2027-01-01T00:00:00.000Z";

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function levelRecord(index) {
  const id = `level-${index}`;
  const files = Object.entries(LONG_LEVEL(400)).map(([path, text]) => ({ path, text }));
  const facts = { mode: "side-scroll", name: `Level ${index}`, author: "", isReceived: false };
  const value = { version: 2, id, date: DATE, lineage: [["v", 1]], ...facts, timeToBeat: null, pack: null };
  return [`level/${id}/v/1`, { ...value, files }];
}

function tallyRecord(index) {
  const counted = many(6, (attack) => [`attempts/attack-${(index + attack) % 42}`, 0]);
  return [`tally/run-${index}`, { version: 2, mode: "bullet-hell", run: `run-${index}`, counted }];
}

/** All the scores are in the one table that opens, and a quarter of their runs have left a tally. */
const CROWDED = {
  [SCORES]: many(10_000, (index) => scoreRecord((index * 7919) % 100_003, String(index))),
  [PROFILE]: [...many(200, levelRecord), ...many(2500, tallyRecord)],
};

/** Each screen's button, and what shows that it is whole. */
const SCREENS = {
  "High Scores": ".scores table, .scores .invitation",
  Logbook: ".log-page",
  "My levels": ".my-levels",
};

/** Runs in the page. `drawn(selector)` gives the time at the end of the first frame with such an element. */
function addStopwatch() {
  window.drawn = async (selector) => {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(selector));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  };
  window.menuTime = drawn(".logo")
    .then(() => dispatchEvent(new KeyboardEvent("keydown")))
    .then(() => drawn(".menu"));
}

/** Each is timed once for each load of the page, so that none finds its work done. */
async function timeScreens(arcade, times) {
  const { page } = arcade;
  const note = (name, ms) => Object.assign(times, { [name]: [...(times[name] ?? []), ms] });

  await page.goto(arcade.url);
  note("The menu, from the page's load", await page.evaluate(() => menuTime));
  await page.waitForTimeout(1000);
  for (const [name, whole] of Object.entries(SCREENS)) {
    const ms = await page.evaluate(
      async ([button, selector]) => {
        const began = await drawn(".menu");
        buttonFor(button).click();
        return (await drawn(selector)) - began;
      },
      [name, whole],
    );
    note(name, ms);
    await page.waitForTimeout(300);
    await press(arcade, name === "My levels" ? "Back" : "Menu");
    await page.waitForTimeout(300);
  }
  await page.goto("about:blank");
}

test("a crowded profile", async ({ browser, site }) => {
  heading("With 10,000 scores and 200 own levels: the time as a multiple of that with none");
  const times = { empty: {}, crowded: {} };

  await visit(browser, site, (empty) =>
    visit(browser, site, async (crowded) => {
      for (const [database, records] of Object.entries(CROWDED)) await store(crowded, database, records);
      for (const { page } of [empty, crowded]) await page.addInitScript(addStopwatch);
      for (let load = 0; load < LOADS; load++) {
        await timeScreens(empty, times.empty);
        await timeScreens(crowded, times.crowded);
      }
    }),
  );

  for (const name of Object.keys(times.empty)) {
    const [empty, crowded] = [times.empty, times.crowded].map((own) => median(own[name]));
    report(name, crowded / empty, "×", 1.5, `${crowded.toFixed(0)} and ${empty.toFixed(0)} ms`);
  }
});
