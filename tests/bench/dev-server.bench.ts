import { openWorkshop } from "../browser/dev-server.ts";
import { visit } from "./driver.ts";
import { test } from "./fixtures.ts";
import { LONG_LEVEL } from "./inputs.ts";
import { heading, median, report } from "./report.ts";

const SAVES = 5;
const LEVELS = "assets/levels/side-scroll";
const playedLevels = () => services().match.levels;
const atlas = () => services().atlas.regions;

/** A file of each kind, the link that shows it, an edit of it, and what is another object once the page has it. */
const KINDS = [
  ...[400, 4000].map((tiles) => ({
    name: `a level of ${tiles} tiles`,
    link: `?mode=side-scroll&level=bench-${tiles}`,
    path: `${LEVELS}/bench-${tiles}/ground.txt`,
    edit: (text, save) => `${text}\n1 ${2 + save} 15 0`,
    watch: playedLevels,
    most: 100,
  })),
  { name: "a typed sprite", path: "assets/sprites/side-scroll/enemies.txt", watch: atlas },
  { name: "a painted sprite", path: "assets/sprites/scenery/lands.ts", watch: atlas },
  {
    name: "a file of sounds, to the last of them rendered",
    path: "assets/sounds/side-scroll.txt",
    watch: () =>
      [...services().audio.output.library.effects].findLast(([name]) => name.startsWith("side-scroll"))[1]
        .buffer,
  },
  {
    name: "a tune, to its rendering",
    path: "assets/music/mars.txt",
    watch: async () => (await services().audio.output.library.recording("mars")).buffer,
  },
  {
    name: "a boss attack",
    link: "?mode=bullet-hell&level=golden-ratio",
    path: "src/games/bullet-hell/model/attacks/professor/golden-ratio.ts",
    watch: () => services().match.request.game.code.value,
  },
];

async function timed(work) {
  const began = performance.now();
  const result = await work();
  return [(performance.now() - began) / 1000, result];
}

async function timeSave({ page }, watch, save) {
  await page.evaluate(`(async () => {
    const watch = ${watch};
    while (!(await watch())) await new Promise(requestAnimationFrame);
    const before = await watch();
    window.shownAt = undefined;
    (async () => {
      while (((await watch()) ?? before) === before) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      window.shownAt = Date.now();
    })();
  })()`);
  const saved = Date.now();
  save();
  const shown = await page.waitForFunction(() => window.shownAt, null, { polling: 200, timeout: 20_000 });
  return (await shown.jsonValue()) - saved;
}

test("the dev server", async ({ browser }) => {
  heading("The dev server");
  const [listening, workshop] = await timed(openWorkshop);

  await visit(browser, workshop, async (arcade) => {
    const [first] = await timed(() => arcade.openMenu());
    report("From a cold start to the menu", listening + first, "s");
    for (const tiles of [400, 4000])
      for (const [name, text] of Object.entries(LONG_LEVEL(tiles)))
        workshop.save(`${LEVELS}/bench-${tiles}/${name}`, text);
    await arcade.page.waitForFunction(() => findGame().scene.getScene("Gameplay"), null, { timeout: 0 });
    report("A reload, to the menu", (await timed(() => arcade.openMenu()))[0], "s");

    for (const { name, link, path, watch, most, edit = (text, save) => `${text}\n// ${save}\n` } of KINDS) {
      if (link) {
        await arcade.open(link);
        await arcade.press("KeyZ");
        await arcade.ticks(60);
        await arcade.page.evaluate(() => dispatchEvent(new Event("blur")));
      }
      const text = workshop.read(path);
      const times = [];
      for (let save = 0; save < SAVES; save++) {
        await arcade.frames(15);
        times.push(await timeSave(arcade, watch, () => workshop.save(path, edit(text, save))));
      }
      report(`Saving ${name}`, median(times), "ms", most, `slowest ${Math.max(...times)}`);
    }
  });
  await workshop.close();
});
