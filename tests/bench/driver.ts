// Lets a benchmark set the pace of the built game, and seat its own pilots in it.

import { ArcadePage } from "../browser/arcade.ts";
import { PROFILE, stored } from "../browser/storage.ts";

/** The place of each game's usual start on its page. */
export const WAYS_TO_START = { Invaders: 0, Duel: 0, "Bullet Hell": 0, "Space Escape": 1 };

/** Runs in the page. Set `pace.ms` for frames that each seem so long, and `pace.isRushed` not to wait for the display. */
function addDriver() {
  window.pace = { ms: 0, isRushed: false };
  const nextFrame = requestAnimationFrame.bind(window);
  const rush = (callback) => void scheduler.postTask(callback);
  let time = 0;

  window.findGame = () =>
    Phaser.Display.Canvas.CanvasPool.pool.find(({ parent }) => parent?.game).parent.game;
  window.takeLoop = () => {
    const { loop } = findGame();
    const step = () => {
      time += pace.ms;
      if (pace.ms > 0) loop.step(time);
      (pace.isRushed && pace.ms > 0 ? rush : nextFrame)(step);
    };
    loop.raf.stop();
    time = loop.lastTime;
    nextFrame(step);
  };
  window.services = () => findGame().scene.getScene("Menu").services;
  window.buttonFor = (start) =>
    [...document.querySelectorAll("button")].find(({ textContent }) => textContent.startsWith(start));

  // With no GPU the rasteriser takes every core, so each draw call is cut short. The main thread's work is the same.
  const { drawArrays } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.drawArrays = function (mode, first, count) {
    drawArrays.call(this, mode, first, Math.min(count, 1));
  };
}

/** A first visit, with nothing stored, compiled or painted. */
export async function visit(browser, { url }, work) {
  const context = await browser.newContext();
  await context.addInitScript(addDriver);
  const result = await work(new ArcadePage(await context.newPage(), url));
  await context.close();
  return result;
}

/** Presses the button whose text starts so. Playwright's search by role would itself be a long task. */
export async function press(arcade, text) {
  await arcade.settle();
  await arcade.page.evaluate((start) => buttonFor(start).click(), text);
}

/** Writes records before the game has opened its databases. */
export async function store({ page, url }, database, records) {
  await page.goto(`${url}icon-192.png`);
  await stored(page, database, records);
}

/** Stores a run, and opens the menu that offers it. */
export async function offerRun(arcade, record) {
  await store(arcade, PROFILE, [[`run/${record.id}`, record]]);
  await arcade.openMenu();
}

export async function continueRun(arcade) {
  await arcade.page.locator(".continue .run").click();
  await arcade.scene("Pause");
}
