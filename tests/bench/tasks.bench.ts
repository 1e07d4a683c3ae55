import { continueRun, offerRun, press, visit, WAYS_TO_START } from "./driver.ts";
import { test } from "./fixtures.ts";
import { heading, report } from "./report.ts";
import { traceTasks } from "./trace.ts";

/** A quick player looks at each page for this long. */
const GLANCE_MS = 700;
/** What is put off until the first frames counts too. */
const FRAMES_AFTER = 45;

async function timeTasks(arcade, name, work) {
  const tasks = await traceTasks(arcade.page, name, async () => {
    await work();
    await arcade.frames(FRAMES_AFTER);
  });
  const longest = (kind) => Math.max(...tasks.map((task) => task[kind]));
  report(name, longest("whole"), "ms", 50, `own time ${longest("own").toFixed(0)}`);
}

async function openMenu(arcade) {
  await arcade.openMenu();
  await arcade.page.waitForTimeout(GLANCE_MS);
}

test("starting and retrying", async ({ browser, site }) => {
  heading("The longest task");
  for (const [title, way] of Object.entries(WAYS_TO_START))
    await visit(browser, site, async (arcade) => {
      await openMenu(arcade);
      await timeTasks(arcade, `Start ${title}`, async () => {
        await press(arcade, title);
        await arcade.page.waitForTimeout(GLANCE_MS);
        await arcade.page.locator(".ways button").nth(way).press("Enter");
        await arcade.until(({ tick }) => tick > 0);
      });
      await timeTasks(arcade, `Retry ${title}`, async () => {
        await arcade.press("Escape");
        await arcade.scene("Pause");
        await press(arcade, "Restart");
        if ((await arcade.state()).scene === "Pause") await press(arcade, "Yes");
        await arcade.scene("Gameplay");
      });
    });
});

test("continuing", async ({ browser, site, busyScenes }) => {
  for (const { name, record } of busyScenes)
    await visit(browser, site, async (arcade) => {
      await offerRun(arcade, record);
      await arcade.page.waitForTimeout(GLANCE_MS);
      await timeTasks(arcade, `Continue ${name}`, () => continueRun(arcade));
    });
});

test("opening the editor", async ({ browser, site }) => {
  for (const title of Object.keys(WAYS_TO_START))
    await visit(browser, site, async (arcade) => {
      await openMenu(arcade);
      await arcade.page.locator(".card", { hasText: title }).focus();
      await arcade.page.waitForTimeout(GLANCE_MS);
      await timeTasks(arcade, `Open the editor of ${title}`, async () => {
        await press(arcade, "Editor");
        await arcade.scene("Editor");
      });
    });
});
