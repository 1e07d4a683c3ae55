import { test } from "./fixtures.ts";
import { sampleFrames, timeFrames } from "./frames.ts";
import { LONG_LEVEL, WIDE_SECTOR } from "./inputs.ts";
import { median, report, reportFloor } from "./report.ts";

/** In frames. Code that runs only once a frame is compiled late: its cost settles at about the 600th. */
const WARM_UP = 900;
const BUSIEST = {
  Invaders: "mode=invaders&level=wave-11&difficulty=master",
  Duel: "mode=duel&players=2&difficulty=inhuman",
  "Bullet Hell": "mode=bullet-hell&level=golden-ratio&difficulty=inhuman",
  "Space Escape": "mode=side-scroll&level=rift",
};

test.beforeEach(({ context }) => timeFrames(context));

function makeInvulnerable(arcade) {
  return arcade.press("Backquote", "Digit8", "Backquote");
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

for (const [bullets, floors] of [
  [10_000, { Arcade: 7, Blitter: 1.5 }],
  [50_000, { Blitter: 4 }],
]) {
  test(`${bullets} bullets`, async ({ arcade, page, rivals }) => {
    const contenders = { Farside: () => arcade.open(`?mode=bullet-hell&seed=1&stress=${bullets}`) };
    for (const name of Object.keys(floors))
      contenders[name] = () => page.goto(`${rivals}?kind=${name.toLowerCase()}&bullets=${bullets}`);

    const times = await race(page, contenders, {
      rounds: bullets === 10_000 ? 3 : 2,
      warmUp: WARM_UP,
      frames: 120,
    });
    for (const [name, { main, whole }] of Object.entries(times)) {
      report(`${bullets} bullets, ${name}: main thread`, median(main), "ms");
      report(`${bullets} bullets, ${name}: with rasterising`, median(whole), "ms");
    }
    for (const [name, least] of Object.entries(floors))
      reportFloor(
        `  main thread, times as fast as ${name}`,
        median(times[name].main) / median(times.Farside.main),
        least,
      );
  });
}

test("busiest real scenes", async ({ arcade, page }) => {
  for (const [title, link] of Object.entries(BUSIEST)) {
    await arcade.open(`?${link}&seed=3&autopilot`);
    const { main } = await sampleFrames(page, 400, 400);
    report(`${title}, with the autopilot: median of ${main.length} frames`, median(main), "ms");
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
      { rounds: 1, warmUp: 200, frames: 300 },
    );

    report(`${what}: usual frame`, median(times.small.main), "ms");
    report(`${what}: its frame`, median(times.large.main), "ms");
    report("  as a fraction of the usual", median(times.large.main) / median(times.small.main), "×", 1.2);
  });
}
