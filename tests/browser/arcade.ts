import { test as base, expect } from "@playwright/test";
import { PNG } from "pngjs";
import { serveFolder } from "./site.ts";

export { expect };

/** The built game in one page, as a player meets it. */
export class ArcadePage {
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  /** Opens a link, such as "?mode=duel&seed=1", and waits for its first scene. */
  async open(query = "") {
    await this.page.goto(this.url + query);
    await this.page.locator(".screen").waitFor({ state: "attached" });
  }

  async openMenu() {
    await this.open();
    await this.page.keyboard.press("KeyZ");
    await this.scene("Menu");
    // A card has its figures once its game has loaded.
    await this.page.locator(".card .completion").nth(3).waitFor({ state: "attached" });
  }

  /** Opens a game's page from the menu's home page. */
  async openGame(title) {
    await this.page.locator(".card", { hasText: title }).click();
    await this.page.getByRole("group", { name: title }).waitFor();
  }

  /** Starts a game from the menu's home page, as in `play("Duel", { Difficulty: "Master" }, "Gates")`. */
  async play(title, choices = {}, way = "") {
    await this.openGame(title);
    for (const [name, wanted] of Object.entries(choices)) {
      const stepper = this.page.getByRole("spinbutton", { name });
      for (let steps = Number(await stepper.getAttribute("aria-valuemax")); steps > 0; steps--)
        if ((await stepper.getAttribute("aria-valuetext")) !== wanted) await stepper.press("ArrowRight");
      await expect(stepper).toHaveAttribute("aria-valuetext", wanted);
    }
    await this.page.locator(".ways button", { hasText: way }).first().click();
    return this.scene("Gameplay");
  }

  state() {
    return this.page.evaluate(() => window.farside.state());
  }

  /** Waits until `holds(state, argument)`, which runs in the page every frame, and returns that state. */
  async until(holds, argument) {
    const check = `(() => {
      const state = window.farside.state();
      return (${holds})(state, ${JSON.stringify(argument)}) && state;
    })()`;
    return (await this.page.waitForFunction(check, undefined, { timeout: 90_000 })).jsonValue();
  }

  scene(name) {
    return this.until((state, wanted) => state.scene === wanted, name);
  }

  /** Waits for the game to run so many more ticks. */
  async ticks(count) {
    const { tick } = await this.state();
    return this.until((state, goal) => state.tick >= goal, tick + count);
  }

  /** Moves the mouse to a point of the 640×360 stage. */
  async pointAt(x, y) {
    const box = await this.page.locator("#stage canvas").boundingBox();
    await this.page.mouse.move(box.x + (x * box.width) / 640, box.y + (y * box.height) / 360);
  }

  /** Starts the shortest ranked game there is, and stands still in it until it is lost. */
  async lose() {
    await this.open("?mode=invaders&difficulty=inhuman&seed=1");
    await this.scene("Ending");
  }

  /** Waits, as a player who has stopped pressing does, until what opened unasked takes a fresh choice. */
  async settle() {
    await this.frames(2);
    await expect(this.page.locator("html")).not.toHaveAttribute("data-settling");
  }

  async click(name, role = "button") {
    await this.settle();
    await this.page.getByRole(role, { name, exact: true }).click();
  }

  /** Drops files on the page, given their texts by name. */
  async drop(files) {
    const dataTransfer = await this.page.evaluateHandle((entries) => {
      const transfer = new DataTransfer();
      for (const [name, text] of entries) transfer.items.add(new File([text], name));
      return transfer;
    }, Object.entries(files));
    await this.page.dispatchEvent("body", "drop", { dataTransfer });
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Waits for so many frames to be drawn: long enough to see that something did not happen. */
  frames(count) {
    return this.page.evaluate(async (wanted) => {
      for (let frame = 0; frame < wanted; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** How many colours the stage shows. A blank or broken picture has only a few. */
  async coloursOnStage() {
    const style = "#screens, #overlays, #touch { opacity: 0 }";
    const { data } = PNG.sync.read(await this.page.locator("#stage canvas").screenshot({ style }));
    return new Set(new Uint32Array(Uint8Array.from(data).buffer)).size;
  }

  /** Takes WebGL away, as a driver's reset does. The page's `loser` can give it back. */
  loseContext() {
    return this.page.evaluate(() => {
      window.loser = document
        .querySelector("#stage canvas")
        .getContext("webgl")
        .getExtension("WEBGL_lose_context");
      loser.loseContext();
    });
  }

  /** Makes each frame seem to last 100 ms, so that a long game takes a sixth of the time. Call before `open`. */
  async hurry() {
    await this.page.addInitScript(() => {
      const nextFrame = window.requestAnimationFrame.bind(window);
      let gained = 0;
      const gain = () => {
        gained += 100;
        nextFrame(gain);
      };
      nextFrame(gain);
      window.requestAnimationFrame = (callback) => nextFrame((time) => callback(time + gained));
    });
  }
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serveFolder("dist");
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  hasSound: [true, { option: true }],

  async context({ context, hasSound }, use) {
    if (!hasSound) await context.addInitScript(() => delete window.AudioContext);
    await use(context);
  },

  /** Every console error and exception in any page. A test fails if any is left here at its end. */
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("weberror", (error) => errors.push(error.error().stack ?? String(error.error())));
      context.on("console", (message) => {
        if (message.type() === "error" || message.text().includes("no sprite")) errors.push(message.text());
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],

  arcade: ({ page, site }, use) => use(new ArcadePage(page, site.url)),
});
