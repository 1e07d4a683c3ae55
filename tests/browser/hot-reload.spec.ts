import { readdirSync, readFileSync } from "node:fs";
import { ArcadePage, test as base, expect } from "./arcade.ts";
import { openWorkshop } from "./dev-server.ts";

const GROUND = "assets/levels/side-scroll/yard/ground.txt";
const TILE = 16;
const FLOOR = "30 1.5 0 0\n";

const test = base.extend({
  workshop: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const workshop = await openWorkshop();
      await use(workshop);
      await workshop.close();
    },
    { scope: "worker" },
  ],
  arcade: ({ page, workshop }, use) => use(new ArcadePage(page, workshop.url)),
});

/** Switches to the editor, as far as the page can tell, and returns a way to see the frozen stage. */
async function leaveForEditor(arcade) {
  const { page } = arcade;
  // Past the fade-in, which would go on in a frozen game.
  await arcade.until(({ tick }) => tick > 30);
  await page.evaluate(() => {
    window.isFirstLoad = true;
    dispatchEvent(new Event("blur"));
  });
  return async () =>
    (
      await page.locator("#stage canvas").screenshot({ style: "#screens, #overlays { opacity: 0 }" })
    ).toString("base64");
}

async function expectSamePage(page) {
  expect(await page.evaluate(() => [window.isFirstLoad, document.querySelectorAll("canvas").length])).toEqual(
    [true, 1],
  );
}

test("a level is added, edited ten times, broken, deleted and mended, with the astronaut in place @long", async ({
  arcade,
  page,
  workshop,
}) => {
  await arcade.open("?mode=side-scroll&level=yard");
  await expect(page.getByRole("status")).toContainText('level "yard" is unknown');
  workshop.save(GROUND, "half a");
  await expect(page.getByRole("alert")).toContainText(`${GROUND}:1:`);
  await page.reload();
  await expect(page.getByRole("status")).toContainText('level "yard" cannot be read');
  await page.evaluate(() => Object.assign(window, { wasOpenBefore: true }));
  workshop.save(GROUND, FLOOR);
  const start = await arcade.scene("Gameplay");
  expect(await page.evaluate(() => window.wasOpenBefore)).toBe(true);

  await page.keyboard.down("KeyD");
  await arcade.until(({ player }, x) => player.x > x + 60, start.player.x);
  await page.keyboard.up("KeyD");
  await arcade.ticks(30);
  const look = await leaveForEditor(arcade);
  await arcade.frames(2);
  const { player, tick } = await arcade.state();

  const seen = [await look()];
  for (let edit = 1; edit <= 10; edit++) {
    workshop.save(GROUND, `${FLOOR}0.5 ${edit / 2} ${20 + edit} 3\n`);
    await expect.poll(async () => seen.includes(await look()), { intervals: [20] }).toBe(false);
    seen.push(await look());
    expect(await arcade.state()).toMatchObject({ scene: "Gameplay", player, tick });
  }

  workshop.save(GROUND, `${FLOOR}2 tall 9 3\n`);
  await expect(page.getByRole("alert")).toContainText(new RegExp(`${GROUND}:2: .*"tall".*2 tall 9 3`));
  expect(await look()).toBe(seen.at(-1));
  workshop.remove(GROUND);
  await expect(page.getByRole("alert")).toContainText("deleted");
  expect(await look()).toBe(seen.at(-1));

  workshop.save(GROUND, FLOOR);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect.poll(look).toBe(seen[0]);

  workshop.save(GROUND, "30 3 0 0\n");
  const lifted = (await arcade.until((state, old) => state.player.y < old.y, player)).player;
  expect(player.y - lifted.y).toBe(3 * TILE);
  expect(Math.abs(lifted.x - player.x)).toBeLessThanOrEqual(TILE / 2);
  await expectSamePage(page);
});

test("a saved sprite is redrawn, and a missing one names itself", async ({
  arcade,
  page,
  workshop,
  errors,
}) => {
  await arcade.open("?mode=duel&seed=1");
  const look = await leaveForEditor(arcade);
  const before = await look();
  const path = "assets/sprites/common/font.txt";
  const font = workshop.read(path);

  workshop.save(path, font.replaceAll(".7", "77"));
  await expect.poll(look).not.toBe(before);
  workshop.save(path, font.replace("sprite font", "sprite renamed"));
  await expect.poll(() => errors).toEqual(['There is no sprite "common/font"']);
  workshop.save(path, font);
  await expect.poll(look).toBe(before);

  errors.length = 0;
  await expectSamePage(page);
});

test("saving a boss attack restarts it, and a broken one leaves the game running", async ({
  arcade,
  page,
  workshop,
  errors,
}) => {
  const folder = "src/games/bullet-hell/model/attacks/";
  const path = folder + readdirSync(folder, { recursive: true }).find((name) => name.endsWith(".ts"));
  const source = workshop.read(path);
  const name = path.match(/([a-z][a-z-]*)\.ts$/)[1];

  await arcade.open(`?mode=bullet-hell&difficulty=rogue&level=${name}`);
  await arcade.until(({ bullets }) => bullets > 10);
  await leaveForEditor(arcade);
  workshop.save(path, `${source}\n// edited\n`);
  await arcade.until(({ bullets }) => bullets === 0);

  workshop.save(path, `${source}\nfunction (`);
  await expect(page.locator("vite-error-overlay")).toHaveCount(1);
  workshop.save(path, source);
  await expect(page.locator("vite-error-overlay")).toHaveCount(0);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await arcade.until(({ bullets }) => bullets > 10);

  errors.length = 0;
  await expectSamePage(page);
});

test("odd names, a rename, the result screen and a tune all leave the page loaded", async ({
  arcade,
  page,
  workshop,
}) => {
  const [first, second] = ["Ünï 100%", "level #2"].map((name) => `assets/levels/side-scroll/${name}`);
  workshop.save(`${first}/ground.txt`, FLOOR);
  workshop.save(`${first}/level.txt`, "serpent 0");
  await arcade.open(`?mode=side-scroll&level=${encodeURIComponent("ünï 100%")}`);
  await arcade.scene("Gameplay");
  await page.evaluate(() => Object.assign(window, { isFirstLoad: true }));

  workshop.rename(first, second);
  await expect(page.locator(".notices")).toContainText('now called "level #2"');
  expect(new URL(page.url()).searchParams.get("level")).toBe("level #2");

  await arcade.until(({ tick }) => tick > 30);
  workshop.save("assets/music/menu.txt", "no tune");
  await expect(page.getByRole("alert")).toContainText("assets/music/menu.txt:1:");

  workshop.save(`${second}/level.txt`, "serpent 0\nportal 3 3");
  await arcade.scene("Winner");
  workshop.save(`${second}/level.txt`, "serpent 0\nstart 40 3");
  await arcade.until(({ scene, player }) => scene === "Gameplay" && player.x > 40 * 16);
  await expectSamePage(page);
  workshop.save("assets/music/menu.txt", readFileSync("assets/music/menu.txt", "utf8"));
});

test("the dev server saves level files for its own page, and nothing else", async ({ workshop }) => {
  const own = new URL(workshop.url).origin;
  const post = async (files, base = [], origin = own) => {
    const request = { method: "POST", headers: { origin }, body: JSON.stringify({ files, base }) };
    return (await fetch(`${own}/__farside/save-level`, request)).status;
  };
  const ground = { path: "assets/levels/side-scroll/saved/ground.txt", text: FLOOR };
  const map = { path: "assets/levels/side-scroll/saved/map.txt", text: "====\n" };

  expect(await post([ground], [], "http://localhost:1")).toBe(403);
  for (const path of ["assets/levels/duel/x.ts", "assets/levels/duel/../../x.txt", "src/a/b/x.txt"])
    expect(await post([{ path, text: "" }])).toBe(400);

  expect(await post([ground])).toBe(204);
  expect(await post([map], [{ ...ground, text: "what the page saw long ago" }])).toBe(409);
  expect(await post([map], [ground])).toBe(204);
  expect(workshop.read(map.path)).toBe(map.text);
  expect(() => workshop.read(ground.path)).toThrow("ENOENT");
});

test("the editor saves into the project, shows a save from elsewhere, and loses neither when both changed @long", async ({
  arcade,
  page,
  workshop,
}) => {
  const path = "assets/levels/side-scroll/both/level.txt";
  const text = page.locator("textarea").first();
  workshop.save("assets/levels/side-scroll/both/ground.txt", FLOOR);
  workshop.save(path, "title One\n");
  await arcade.open("?edit=side-scroll&level=both");
  await arcade.click("Got it");
  await arcade.press("t");
  await page.getByRole("tab", { name: "level.txt" }).click();

  workshop.save(path, "title Two\n");
  await expect(text).toHaveValue("title Two\n");
  await text.fill("title Mine\n");
  workshop.save(path, "title Theirs\n");
  await arcade.click("Keep the editor's");
  await expect.poll(() => workshop.read(path)).toBe("title Mine\n");

  await arcade.openMenu();
  await arcade.click("My levels");
  await expect(page.locator(".my-levels .title")).toHaveText(["Mine (from disk)"]);
});
