import { ArcadePage } from "../browser/arcade.ts";
import { test } from "./fixtures.ts";
import { sampleFrames, timeFrames } from "./frames.ts";
import { LONG_LEVEL, WIDE_SECTOR } from "./inputs.ts";
import { median, report, reportFloor } from "./report.ts";

/** In frames. Code that runs only once a frame is compiled late: its cost takes many seconds to settle. */
const WARM_UP = 1500;

test.beforeEach(({ context }) => timeFrames(context));

function makeInvulnerable(arcade) {
  return arcade.press("Backquote", "Digit8", "Backquote");
}

/** Each contender warms up in a page of its own. Then they take short turns, so that a slow spell falls on all alike. */
async function race({ page, url }, contenders, { rounds, warmUp, frames }) {
  const racers = {};
  for (const [name, begin] of Object.entries(contenders)) {
    const own = await page.context().newPage();
    await begin(new ArcadePage(own, url));
    // Arcade spends its long frames in one hot loop, which is compiled at once.
    await sampleFrames(own, name === "Arcade" ? 100 : warmUp, 1);
    racers[name] = { page: own, main: [], whole: [] };
  }

  for (let round = 0; round < rounds; round++) {
    for (const racer of Object.values(racers)) {
      const { main, whole } = await sampleFrames(racer.page, 0, frames);
      racer.main.push(...main);
      racer.whole.push(...whole);
    }
  }
  return racers;
}

function reportRace(what, times, floors) {
  for (const [name, { main, whole }] of Object.entries(times)) {
    report(`${what}, ${name}: main thread`, median(main), "ms");
    report(`${what}, ${name}: with rasterising`, median(whole), "ms");
  }
  for (const [name, least] of Object.entries(floors))
    reportFloor(
      `  main thread, times as fast as ${name}`,
      median(times[name].main) / median(times.Farside.main),
      least,
    );
}

for (const [bullets, floors] of [
  [10_000, { Arcade: 7, Blitter: 1.5 }],
  [50_000, { Blitter: 4 }],
]) {
  test(`${bullets} bullets`, async ({ arcade, rivals }) => {
    const contenders = { Farside: (own) => own.open(`?mode=bullet-hell&seed=1&stress=${bullets}`) };
    for (const name of Object.keys(floors))
      contenders[name] = ({ page }) => page.goto(`${rivals}?kind=${name.toLowerCase()}&bullets=${bullets}`);

    const times = await race(arcade, contenders, { rounds: 8, warmUp: WARM_UP, frames: 400_000 / bullets });
    reportRace(`${bullets} bullets`, times, floors);
  });
}

for (const [enemies, rival, least] of [
  [1000, "Arcade", 8],
  [4000, "Blitter", 2],
]) {
  test(`a horde of ${enemies}`, async ({ arcade, rivals }) => {
    const link = new URL(`horde.html?kind=${rival.toLowerCase()}&enemies=${enemies}`, rivals);
    const contenders = {
      Farside: (own) => own.open(`?mode=bullet-hell&variant=onslaught&seed=1&stress=${enemies}`),
      [rival]: ({ page }) => page.goto(link.href),
    };

    const times = await race(arcade, contenders, { rounds: 8, warmUp: WARM_UP, frames: 25 });
    reportRace(`${enemies} enemies and ${3 * enemies} shots`, times, { [rival]: least });
  });
}

for (const [what, files, small, large] of [
  ["A side-scroll level ten times as long", LONG_LEVEL, 400, 4000],
  ["A map with 100 times the QUIDs", WIDE_SECTOR, 10, 100],
]) {
  test(what, async ({ arcade: first }) => {
    const playOwn = (size) => async (arcade) => {
      const { page } = arcade;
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
      first,
      { small: playOwn(small), large: playOwn(large) },
      { rounds: 5, warmUp: 200, frames: 60 },
    );

    report(`${what}: usual frame`, median(times.small.main), "ms");
    report(`${what}: its frame`, median(times.large.main), "ms");
    report("  as a fraction of the usual", median(times.large.main) / median(times.small.main), "×", 1.2);
  });
}
