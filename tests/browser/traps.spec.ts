// The faults that browsers and Phaser invite, each with its right result.

import { expect, test } from "./arcade.ts";

const key = (page, type, init) =>
  page.evaluate(([name, what]) => dispatchEvent(new KeyboardEvent(name, what)), [type, init]);

async function expectStandingStill(arcade) {
  const { player } = await arcade.ticks(2);
  expect((await arcade.ticks(10)).player).toEqual(player);
}

for (const rate of [30, 144, 240]) {
  test(`a second of frames at ${rate} Hz is 60 ticks in the real loop`, async ({ arcade, page }) => {
    await page.addInitScript(() => {
      const nextFrame = requestAnimationFrame.bind(window);
      window.clock = { time: 0, step: 0, left: 0 };
      window.requestAnimationFrame = (callback) =>
        nextFrame(() => {
          if (clock.left-- > 0) clock.time += clock.step;
          callback(clock.time);
        });
    });
    await arcade.open("?mode=duel");
    const ticks = await page.evaluate(async (hertz) => {
      const before = farside.state().tick;
      Object.assign(clock, { step: 1000 / hertz, left: hertz });
      while (clock.left >= 0) await new Promise((resolve) => setTimeout(resolve));
      return farside.state().tick - before;
    }, rate);
    expect(ticks).toBe(60);
  });
}

test("a key works by its place, whatever it types, and the shortest tap fires", async ({ arcade, page }) => {
  await arcade.open("?mode=invaders&difficulty=rogue&seed=1");
  const { player } = await arcade.ticks(2);
  await key(page, "keydown", { code: "KeyA", key: "q" });
  await arcade.until((state, x) => state.player.x < x - 20, player.x);
  await key(page, "keyup", { code: "KeyA", key: "q" });

  // Here nothing else fires, and nothing stands in a shot's way.
  await arcade.open("?mode=bullet-hell&seed=1");
  const fired = await page.evaluate(async () => {
    const { bullets, tick } = farside.state();
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code: "KeyJ" }));
    while (farside.state().tick === tick) await new Promise(requestAnimationFrame);
    return farside.state().bullets - bullets;
  });
  expect(fired).toBeGreaterThanOrEqual(1);
});

test("losing focus pauses, and no key sticks after a pause, a blur or Cmd", async ({ arcade, page }) => {
  await arcade.open("?mode=invaders&difficulty=rogue&seed=1");
  await key(page, "keydown", { code: "ArrowLeft" });
  await arcade.ticks(3);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await arcade.scene("Pause");
  await arcade.press("Escape");
  await arcade.scene("Gameplay");
  await expectStandingStill(arcade);

  await key(page, "keydown", { code: "ArrowRight" });
  await arcade.ticks(3);
  await key(page, "keyup", { code: "MetaLeft" });
  await expectStandingStill(arcade);
});

test("a hidden tab pauses", async ({ arcade, page }) => {
  await arcade.open("?mode=invaders");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await arcade.scene("Pause");
});

test("the mouse steers, and a right click opens no menu even on the letterbox", async ({ arcade, page }) => {
  await page.setViewportSize({ width: 900, height: 360 });
  await arcade.open("?mode=invaders&difficulty=rogue&seed=1");
  await arcade.pointAt(400, 200);
  await arcade.until(({ player }) => player.x === 400);

  await page.evaluate(() =>
    addEventListener("contextmenu", (event) =>
      setTimeout(() => Object.assign(window, { menu: event.defaultPrevented ? "stopped" : "opened" })),
    ),
  );
  await page.mouse.click(20, 100, { button: "right" });
  await expect.poll(() => page.evaluate(() => window.menu)).toBe("stopped");
});

test("the Enter that ends an IME composition does not submit the nickname", async ({
  arcade,
  page,
  context,
}) => {
  await arcade.hurry();
  await arcade.lose();
  const session = await context.newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "つき", selectionStart: 2, selectionEnd: 2 });
  await session.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    code: "Enter",
    key: "Process",
    windowsVirtualKeyCode: 229,
  });
  await session.send("Input.insertText", { text: "月" });
  await arcade.frames(3);
  await expect(page.getByLabel("Nickname")).toHaveValue("月");

  await arcade.press("Enter");
  await expect(page.locator("tr.new")).toContainText("月");
});

test("a lost WebGL context pauses, and the picture comes back whole", async ({ arcade, page }) => {
  await arcade.open("?mode=bullet-hell&seed=1&stress=300");
  await arcade.ticks(30);
  await arcade.loseContext();
  await arcade.scene("Pause");
  await arcade.press("Escape");
  await expect(page.getByText("The game waits until it is back")).toBeVisible();
  const { tick } = await arcade.scene("Pause");
  await arcade.press("Escape");
  await arcade.frames(5);
  expect(await arcade.state()).toMatchObject({ scene: "Pause", tick });

  await page.evaluate(() => {
    loser.restoreContext();
    return new Promise((resolve) =>
      document.querySelector("#stage canvas").addEventListener("webglcontextrestored", resolve),
    );
  });
  await arcade.press("Escape");
  await expect.poll(() => arcade.coloursOnStage()).toBeGreaterThan(25);
});

/** Makes the next draw call throw. */
async function plantFault(page) {
  await page.evaluate(() => {
    const { drawArrays } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.drawArrays = () => {
      WebGLRenderingContext.prototype.drawArrays = drawArrays;
      throw new Error("a planted fault");
    };
  });
}

test("an exception in a frame leads to an error screen with a way back", async ({ arcade, page, errors }) => {
  await arcade.open("?mode=invaders");
  await plantFault(page);
  await expect(page.getByRole("alertdialog")).toContainText("a planted fault");
  expect(errors.splice(0)).toEqual([expect.stringContaining("a planted fault")]);

  await arcade.press("Enter");
  await arcade.scene("Menu");
  await arcade.play("Duel");
  await arcade.until(({ scene, tick }) => scene === "Gameplay" && tick > 10);
});

test("the error screen can be left before another frame is drawn", async ({ arcade, page, errors }) => {
  await arcade.open("?mode=invaders");
  await page.evaluate(() => {
    const leave = () => document.querySelector(".crash button")?.click();
    new MutationObserver(leave).observe(document.body, { childList: true, subtree: true });
  });
  await plantFault(page);

  await arcade.scene("Menu");
  expect(errors.splice(0)).toEqual([expect.stringContaining("a planted fault")]);
  await arcade.play("Duel");
  await arcade.until(({ scene, tick }) => scene === "Gameplay" && tick > 10);
});

test("listeners and elements are no more after 20 restarts than after 2 @long", async ({
  arcade,
  page,
  context,
}) => {
  const session = await context.newCDPSession(page);
  const restart = async (times) => {
    for (let time = 0; time < times; time++) {
      await arcade.press("Escape");
      await arcade.scene("Pause");
      await arcade.press("ArrowDown", "Enter");
      await arcade.scene("Gameplay");
    }
    const { result } = await session.send("Runtime.evaluate", { expression: "[window, document]" });
    const targets = (
      await session.send("Runtime.getProperties", { objectId: result.objectId, ownProperties: true })
    ).result.slice(0, 2);
    const listeners = await Promise.all(
      targets.map(({ value }) => session.send("DOMDebugger.getEventListeners", { objectId: value.objectId })),
    );
    return [...listeners.map((found) => found.listeners.length), await page.locator("*").count()];
  };

  await arcade.open("?mode=invaders");
  await arcade.ticks(60);
  const early = await restart(2);
  expect(await restart(20)).toEqual(early);
});

test("at an odd window size the stage keeps its own pixels, and fits", async ({ arcade, page }) => {
  await page.setViewportSize({ width: 1001, height: 613 });
  await arcade.open("?mode=side-scroll&level=mars");
  const canvas = page.locator("canvas");
  expect(
    await canvas.evaluate((node) => [node.width, node.height, getComputedStyle(node).imageRendering]),
  ).toEqual([640, 360, "pixelated"]);

  const { x, y, width, height } = await canvas.boundingBox();
  expect([x, width, Math.round(height)]).toEqual([0, 1001, 563]);
  // Phaser rounds the margin down.
  expect([24, 25]).toContain(y);
});
