import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./arcade.ts";
import { SCORES, scoreRecord, stored } from "./storage.ts";

/** axe finds no serious fault, and something has the focus where there is anything to focus. */
async function expectAccessible(page) {
  await page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (["fade-in", "drop"].includes(animation.animationName)) animation.finish();
  });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  await expect(page.locator("#screens:has(button):not(:focus-within)")).toHaveCount(0);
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

  await stored(page, SCORES, [scoreRecord(70)]);
  await choose(arcade, "High Scores");
  await page.getByRole("table").waitFor();
  await expectAccessible(page);
  await arcade.press("Escape");
  await arcade.scene("Menu");

  await choose(arcade, "Help");
  await arcade.scene("Help");
  for (let turned = 0; turned < 2; turned++) {
    await expectAccessible(page);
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

test("in forced colours, panels and buttons have edges, and the focus has a thicker one", async ({
  arcade,
  page,
}) => {
  const expectEdges = async () => {
    const { panels, others, focused } = await page.evaluate(() => {
      const edge = (node) => {
        const { outlineStyle, outlineColor, outlineWidth, backgroundColor } = getComputedStyle(node);
        const isSeen =
          outlineStyle !== "none" && !/^rgba.*, 0\)$/.test(outlineColor) && outlineColor !== backgroundColor;
        return isSeen ? Number.parseFloat(outlineWidth) : 0;
      };
      const edges = (selector) => [...document.querySelectorAll(selector)].map(edge);
      return {
        panels: edges(".panel"),
        others: edges(":is(button, .field):not(:focus-within)"),
        focused: edges(":is(button, .field):focus-within"),
      };
    });
    expect(panels.length).toBeGreaterThan(0);
    expect(Math.min(...panels, ...others)).toBeGreaterThan(0);
    expect(focused[0]).toBeGreaterThan(Math.max(...others));
  };

  await page.emulateMedia({ forcedColors: "active" });
  await arcade.openMenu();
  await expectEdges();
  await arcade.play("Duel");
  await arcade.press("Escape");
  await arcade.scene("Pause");
  await expectEdges();
  await arcade.click("Options");
  await page.getByLabel("Master volume").focus();
  await expectEdges();
});

test("for those who prefer less motion, a screen only fades in", async ({ arcade, page }) => {
  const animations = () =>
    page.evaluate(() =>
      [...document.querySelectorAll("#screens *")]
        .flatMap((node) =>
          [null, "::before", "::after"].map((part) => getComputedStyle(node, part).animationName),
        )
        .filter((name) => name !== "none"),
    );

  await page.emulateMedia({ reducedMotion: "reduce" });
  await arcade.openMenu();
  expect(await animations()).toEqual(["fade-in"]);
  await arcade.click("Help");
  await arcade.scene("Help");
  expect(await animations()).toEqual(["fade-in"]);
});
