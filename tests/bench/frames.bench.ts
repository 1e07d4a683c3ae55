import { test } from "./fixtures.ts";
import { sampleFrames, timeFrames, traceFrames } from "./frames.ts";
import { LONG_LEVEL, WIDE_SECTOR } from "./inputs.ts";
import { median, percentile, report } from "./report.ts";

/** In frames. Code that runs only once a frame is compiled late: its cost settles at about the 600th. */
const WARM_UP = 700;
const BUSIEST = {
  Invaders: [sweepAndFire, "mode=invaders&level=wave-11&difficulty=inhuman"],
  Duel: [replayAutopilot, "mode=duel&players=2&difficulty=inhuman"],
  "Bullet Hell": [replayAutopilot, "mode=bullet-hell&level=golden-ratio&difficulty=inhuman"],
  "Space Escape": [replayAutopilot, "mode=side-scroll&level=rift"],
};

test.beforeEach(({ context }) => timeFrames(context));

function makeInvulnerable(arcade) {
  return arcade.press("Backquote", "Digit8", "Backquote");
}

/** The autopilot plays at speed, and its replay is timed: a person's game does not pay for the autopilot. */
async function replayAutopilot(arcade, link) {
  const { page } = arcade;
  await arcade.open(`?${link}&seed=3&autopilot`);
  await page.evaluate(() => Object.assign(clock, { step: 100 }));
  await page.keyboard.down("ArrowRight");
  await page.getByRole("button", { name: "Watch replay" }).waitFor({ timeout: 600_000 });
  await page.keyboard.up("ArrowRight");
  await page.evaluate(() => Object.assign(clock, { step: 1000 / 60 }));
  await arcade.click("Watch replay");
}

/** For a game that the autopilot would never finish. */
async function sweepAndFire(arcade, link) {
  await arcade.open(`?${link}&seed=3`);
  await makeInvulnerable(arcade);
  await arcade.page.keyboard.down("Space");
  await arcade.page.evaluate(() => {
    const clientX = () => 320 + 220 * Math.sin(farside.state().tick / 60);
    setInterval(() => dispatchEvent(new MouseEvent("mousemove", { clientX: clientX(), clientY: 300 })), 50);
  });
}

/** The contenders take turns, so that a slow spell of the machine falls on all alike. */
async function race(page, contenders, { rounds, warmUp, frames }) {
  const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, { main: [], whole: [] }]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, begin] of Object.entries(contenders)) {
      await begin();
      const { main, whole } = await sampleFrames(page, warmUp, frames);
      times[name].main.push(...main);
      times[name].whole.push(...whole);
    }
  }
  return times;
}

for (const bullets of [1000, 10_000, 50_000]) {
  test(`${bullets} bullets`, async ({ arcade, page, rivals }) => {
    const times = await race(
      page,
      {
        Farside: () => arcade.open(`?mode=bullet-hell&seed=1&stress=${bullets}`),
        Blitter: () => page.goto(`${rivals}?kind=blitter&bullets=${bullets}`),
        Services: () => page.goto(`${rivals}?kind=arcade&bullets=${bullets}`, { timeout: 300_000 }),
      },
      // The machine's own swings matter most at 10,000, and more rounds of 50,000 would take too long.
      { rounds: bullets === 10_000 ? 5 : 2, warmUp: WARM_UP, frames: 200 },
    );
    for (const [name, { main, whole }] of Object.entries(times)) {
      report(`${bullets} bullets, ${name}: main thread`, median(main), "ms");
      report(`${bullets} bullets, ${name}: with rasterising`, median(whole), "ms");
    }

    const fraction = (rival, part) => median(times.Farside[part]) / median(times[rival][part]);
    report("  main thread, as a share of Arcade's", fraction("Arcade", "main"), "×", { 10000: 0.1 }[bullets]);
    report(
      "  main thread, as a share of the Blitter's",
      fraction("Blitter", "main"),
      "×",
      { 10000: 0.5, 50000: 0.25 }[bullets],
    );
    report(
      "  with rasterising, as a share of the Blitter's",
      fraction("Blitter", "whole"),
      "×",
      bullets > 1000 ? 1 : undefined,
    );
  });
}

test("busiest real scenes", async ({ arcade, page, rivals }) => {
  await page.goto(`${rivals}?kind=arcade&bullets=10000`);
  await sampleFrames(page, 100, 1);
  const rival = await traceFrames(page, 200);
  report("Arcade's frame at 10,000 bullets, by the clock", median(rival.main), "ms");
  report("Arcade's frame at 10,000 bullets, working", median(rival.working), "ms");

  await page.goto(`${rivals}?kind=blitter&bullets=1`);
  await sampleFrames(page, 300, 1);
  const idle = await traceFrames(page, 1500);
  report("Stock Phaser with one bullet, working: 99th percentile", percentile(idle.working, 0.99), "ms");
  report("Stock Phaser with one bullet, by the clock: 99th percentile", percentile(idle.main, 0.99), "ms");

  for (const [title, [begin, link]] of Object.entries(BUSIEST)) {
    await begin(arcade, link);
    await sampleFrames(page, 300, 1);
    const ours = await traceFrames(page, 1500);

    for (const [part, how] of [
      ["working", "working"],
      ["main", "by the clock"],
    ]) {
      const slow = percentile(ours[part], 0.99);
      report(`${title}, ${how}: median of ${ours[part].length} frames`, median(ours[part]), "ms");
      report(`${title}, ${how}: 99th percentile`, slow, "ms");
      report("  as a share of Arcade's frame", slow / median(rival[part]), "×", 0.25);
    }
  }
});

for (const [what, files, small, large] of [
  ["A side-scroll level ten times as long", LONG_LEVEL, 400, 4000],
  ["A map with 100 times the QUIDs", WIDE_SECTOR, 10, 100],
]) {
  test(what, async ({ arcade, page }) => {
    const playOwn = async (size) => {
      await arcade.openMenu();
      const choosing = page.waitForEvent("filechooser");
      await arcade.click("Play your own level");
      const chosen = Object.entries(files(size)).map(([name, text]) => ({
        name,
        mimeType: "text/plain",
        buffer: Buffer.from(text),
      }));
      await (await choosing).setFiles(chosen);
      await arcade.scene("Gameplay");

      await makeInvulnerable(arcade);
      await page.keyboard.down(files === LONG_LEVEL ? "KeyD" : "KeyW");
    };
    const times = await race(
      page,
      { small: () => playOwn(small), large: () => playOwn(large) },
      { rounds: 2, warmUp: 120, frames: 400 },
    );

    report(`${what}: usual frame`, median(times.small.main), "ms");
    report(`${what}: its frame`, median(times.large.main), "ms");
    report("  as a share of the usual", median(times.large.main) / median(times.small.main), "×", 1.2);
  });
}
