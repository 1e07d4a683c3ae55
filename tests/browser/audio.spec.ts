import { expect, type Page, test } from "@playwright/test";
import { createServer, type ViteDevServer } from "vite";
import type { Rig } from "./audio-rig";

declare const rig: Rig;

const PAGE =
  '<link rel="icon" href="data:,"><script type="module" src="/tests/browser/audio-rig.ts"></script>';
let server: ViteDevServer;

test.beforeAll(async () => {
  server = await createServer({
    configFile: false,
    appType: "custom",
    logLevel: "error",
    cacheDir: "node_modules/.vite-audio",
    optimizeDeps: { noDiscovery: true },
    server: { host: "127.0.0.1", port: 0, watch: null },
  });
  server.middlewares.use("/rig", (_, response) => response.setHeader("content-type", "text/html").end(PAGE));
  await server.listen();
});

test.afterAll(() => server.close());

/** Returns all that the page says, warnings and errors included. */
async function openRig(page: Page) {
  const said: string[] = [];
  // The dev server's client tells of its connection at the debug level.
  page.on("console", (message) => message.type() !== "debug" && said.push(message.text()));
  page.on("pageerror", (error) => said.push(error.message));
  await page.goto(`${server.resolvedUrls?.local[0]}rig`);
  await expect.poll(() => said).toHaveLength(1);
  return said;
}

async function openUnlockedRig(page: Page) {
  const said = await openRig(page);
  await page.keyboard.press("Space");
  await page.waitForFunction(() => rig.audio.sounding.tracks === 1);
  return said;
}

async function playOnceRecorded(page: Page) {
  await page.waitForFunction(() => {
    rig.audio.play("test.alone");
    return rig.audio.sounding.effects > 0;
  });
}

const sounding = (page: Page) => page.evaluate(() => rig.audio.sounding);

test("no track is silent, and none clips even under all the loudest effects at once @long", async ({
  page,
}) => {
  test.slow();
  await openRig(page);
  const peaks = await page.evaluate(() => rig.measurePeaks());

  expect(peaks.length).toBeGreaterThanOrEqual(10);
  for (const { name, alone, piled } of peaks) {
    expect(alone.peak, name).toBeGreaterThan(0.2);
    expect(piled.peak, name).toBeGreaterThan(alone.peak);
    expect(piled.peak, name).toBeLessThan(1);
    expect(piled.flattened, `${name}: samples that the limiter left to the ceiling`).toBeLessThan(32);
  }
});

test("the master and music volumes scale the music, and the effects volume does not", async ({ page }) => {
  await openRig(page);
  const peak = (master: number, music: number, effects: number) =>
    page.evaluate(async (volumes) => (await rig.measureMenu(volumes))?.peak, { master, music, effects });

  expect(await peak(0.5, 0.5, 1)).toBeCloseTo(Number(await peak(1, 1, 0)) / 4, 2);
  expect(await peak(1, 0, 1)).toBe(0);
});

test("while sound is locked effects are dropped, and the first key starts the music", async ({ page }) => {
  const said = await openUnlockedRig(page);

  expect(await sounding(page)).toEqual({ effects: 0, tracks: 1 });
  expect(await page.evaluate(() => rig.contexts.length)).toBe(1);
  expect(said).toEqual(["running contexts: 0"]);
});

test("after a phone call a click resumes the music, and none of the effects that it missed", async ({
  page,
}) => {
  await openUnlockedRig(page);
  await playOnceRecorded(page);

  await page.evaluate(async () => {
    const [context] = rig.contexts;
    await context.suspend();
    context.resume = () => Promise.reject(new Error("interrupted"));
    rig.audio.play("test.a");
    Reflect.deleteProperty(context, "resume");
  });
  await page.mouse.click(10, 10);

  await page.waitForFunction(() => rig.contexts[0].state === "running");
  expect(await sounding(page)).toEqual({ effects: 1, tracks: 1 });
});

test("a hidden tab is silent until it is shown again", async ({ page }) => {
  await openUnlockedRig(page);

  for (const [value, state] of [
    [true, "suspended"],
    [false, "running"],
  ] as const) {
    await page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
    await expect.poll(() => page.evaluate(() => rig.contexts[0].state)).toBe(state);
  }
});

test("at most four enemy shots sound at once, and they cut off no other sound", async ({ page }) => {
  await openUnlockedRig(page);
  await playOnceRecorded(page);

  const most = await page.evaluate(async () => {
    const counts = [];
    for (let frame = 0; frame < 15; frame++) {
      rig.audio.play("test.a");
      rig.audio.play("test.b");
      counts.push(rig.audio.sounding.effects);
      await new Promise(requestAnimationFrame);
    }
    return Math.max(...counts);
  });
  expect(most).toBe(4 + 1);
});

test("one track plays after 20 restarts, and none after silence", async ({ page }) => {
  await openUnlockedRig(page);

  await page.evaluate(async () => {
    for (let restart = 0; restart < 20; restart++) {
      rig.audio.music("duel");
      rig.audio.silence();
      rig.audio.music("menu");
      await new Promise(requestAnimationFrame);
    }
  });
  await expect
    .poll(() => page.evaluate(() => [rig.audio.sounding.tracks, rig.loopsPlaying()]))
    .toEqual([1, 1]);

  await page.evaluate(() => rig.audio.silence());
  await page.waitForFunction(() => rig.loopsPlaying() === 0);
});

test("an unknown name is reported", async ({ page }) => {
  const said = await openRig(page);
  await page.evaluate(() => {
    rig.audio.play("test.typo");
    rig.audio.music("venus");
  });

  expect(said.slice(1)).toEqual([expect.stringContaining('"test.typo"'), expect.stringContaining('"venus"')]);
});

test("a browser without Web Audio stays silent, with no error", async ({ page }) => {
  await page.addInitScript(() => Object.assign(window, { AudioContext: undefined, AudioBuffer: undefined }));
  const said = await openRig(page);
  await page.keyboard.press("Space");
  await page.evaluate(() => rig.audio.play("test.a"));

  expect(await sounding(page)).toEqual({ effects: 0, tracks: 0 });
  expect(said).toEqual(["running contexts: 0"]);
});

test("a soundtrack mixed in pieces has no seams, and its sounds come within a frame", async ({ page }) => {
  await openRig(page);
  const { seconds, onset, lastPeak, difference } = await page.evaluate(() => rig.measureSoundtrack());

  expect(seconds).toBe(7);
  expect(onset).toBeGreaterThanOrEqual(0.25);
  expect(onset).toBeLessThan(0.25 + 1 / 60);
  expect(lastPeak).toBeGreaterThan(0.02);
  expect(difference).toBeLessThan(0.01);
});
