import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./arcade.ts";

/** axe finds no serious fault, something has the focus where there is anything to focus, and nothing is clipped. */
async function expectAccessible(page) {
  await page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (animation.animationName === "fade-in") animation.finish();
  });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  await expectWhole(page);
}

async function expectWhole(page) {
  const errors = await page.evaluate(() => {
    const hasFocus = !document.querySelector("#screens button") || document.activeElement.closest("#screens");
    const spilling = [
      ...document.querySelectorAll(".screen, .screen .panel, .page, .guide li, .card"),
    ].filter((node) => node.scrollHeight > node.clientHeight + 2 || node.scrollWidth > node.clientWidth + 2);
    return [
      ...(hasFocus ? [] : ["nothing has the focus"]),
      ...spilling.map((node) => `${node.className} spills: ${node.textContent.slice(0, 60)}`),
    ];
  });
  expect(errors).toEqual([]);
}

/** Walks down to a button by its name, with the keyboard alone, and presses it. */
async function choose(arcade, name) {
  const focused = () => arcade.page.evaluate(() => document.activeElement.textContent);
  for (let step = 0; step < 20 && !(await focused()).startsWith(name); step++)
    await arcade.press("ArrowDown");
  await arcade.press("Enter");
}

test("the menu, Options, Help and High Scores work by keyboard, and axe finds no serious fault", async ({
  arcade,
  page,
}) => {
  await arcade.openMenu();
  await expectAccessible(page);

  await choose(arcade, "Options");
  await arcade.scene("Options");
  for (let tab = 0; tab < 5; tab++) {
    await expectAccessible(page);
    await arcade.press("ArrowRight");
  }
  await arcade.press("Escape");
  await arcade.scene("Menu");

  await choose(arcade, "High Scores");
  await page.getByRole("table").waitFor();
  await expectAccessible(page);
  await arcade.press("Escape");
  await arcade.scene("Menu");

  await choose(arcade, "Help");
  await arcade.scene("Help");
  const first = await page.getByRole("tabpanel").getAttribute("aria-label");
  for (
    let turned = 0;
    turned === 0 || (await page.getByRole("tabpanel").getAttribute("aria-label")) !== first;
    turned++
  ) {
    await (turned < 2 ? expectAccessible : expectWhole)(page);
    await arcade.press("ArrowRight");
  }
  await arcade.press("Escape");
  await arcade.scene("Menu");

  await choose(arcade, "Space Escape");
  await expectAccessible(page);
});

test("axe finds no serious fault in play, Pause, Ending or Winner", async ({ arcade, page }) => {
  await arcade.open("?mode=bullet-hell");
  await expectAccessible(page);
  await arcade.press("Escape");
  await arcade.scene("Pause");
  await expectAccessible(page);

  await arcade.hurry();
  await arcade.lose();
  await expectAccessible(page);

  await arcade.open("?mode=duel&players=2&seed=1&autopilot");
  await page.keyboard.down("ArrowRight");
  await arcade.scene("Winner");
  await expectAccessible(page);
});

test("axe finds no serious fault on the logo", async ({ arcade, page }) => {
  // With the clock stopped, the logo stays for as long as axe needs.
  await page.addInitScript(() => {
    const nextFrame = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (callback) => nextFrame(() => callback(0));
  });
  await arcade.open();
  await expectAccessible(page);
  expect((await arcade.state()).scene).toBe("Logo");
});

test("no row of Help is split, and no page runs out of its panel, on any device", async ({
  arcade,
  page,
}) => {
  await arcade.openMenu();
  await arcade.click("Help");

  do {
    const errors = await page.evaluate(() =>
      ["keys", "pad", "touch"].flatMap((device) => {
        document.documentElement.dataset.device = device;
        const { bottom, right } = document.querySelector(".panel").getBoundingClientRect();
        const isBroken = (node) =>
          [...node.getClientRects()].some(
            (box, part) => part > 0 || box.bottom > bottom || box.right > right,
          );
        return [...document.querySelectorAll(".page :is(.prompt, li)")]
          .filter(isBroken)
          .map((node) => node.textContent);
      }),
    );
    expect(errors).toEqual([]);
    await arcade.press("ArrowRight");
  } while ((await page.getByRole("tabpanel").getAttribute("aria-label")) !== "Invaders: How to play");
});
