import { expect } from "../browser/arcade.ts";
import { continueRun, offerRun, visit } from "./driver.ts";
import { test } from "./fixtures.ts";
import { heading, median, percentile, report } from "./report.ts";
import { framesOf, traceTasks } from "./trace.ts";

const THROTTLE = Number(process.env.THROTTLE ?? 4);
/** For the sprites, sounds and music that a first visit is still making. */
const SETTLING_MS = 3000;

/** Runs in the page. The recorded actions stand in for the person's, and the computer still does its thinking. */
function seatRecording(actions) {
  const { model } = services().match;
  const computers = model.pilots.splice(0);
  model.pilots.push((state) => {
    for (const computer of computers) computer(state);
    return actions[state.tick] ?? [];
  });
  const { advance } = model;
  model.advance = (ms) => {
    const events = advance.call(model, ms);
    if (model.state.tick === window.goal?.tick) window.goal.reached();
    return events;
  };
  takeLoop();
}

/** Runs in the page: plays up to a tick at one tick to a frame, and stands still there. */
async function playUntil([tick, isRushed]) {
  Object.assign(pace, { ms: 1000 / 60, isRushed });
  await new Promise((reached) => Object.assign(window, { goal: { tick, reached } }));
  pace.ms = 0;
}

test("the busiest scenes", async ({ browser, site, busyScenes }) => {
  heading(
    `The busiest real scenes under a ${THROTTLE}× throttle: the main thread's own time in 99% of frames`,
  );

  for (const { name, record, actions, from, until, things, score } of busyScenes)
    await visit(browser, site, async (arcade) => {
      const { page } = arcade;
      await offerRun(arcade, record);
      await continueRun(arcade);
      await page.evaluate(seatRecording, actions);
      await arcade.click("Resume");
      await page.evaluate(playUntil, [from, true]);
      await page.waitForTimeout(SETTLING_MS);

      const session = await page.context().newCDPSession(page);
      await session.send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
      const tasks = await traceTasks(page, name, () => page.evaluate(playUntil, [until, false]));
      expect((await arcade.state()).score, "The browser plays what the bot played").toBe(score);

      const frames = framesOf(tasks, ({ own }) => own);
      // With no GPU a commit waits for the canvas to be read back, and the throttle spins through that wait.
      const lessCommit = percentile(
        framesOf(tasks, ({ own, commit }) => own - commit),
        0.99,
      );
      const notes = [
        `${things} things`,
        `median ${median(frames).toFixed(1)}`,
        `${lessCommit.toFixed(1)} less the commit`,
        `${frames.filter((ms) => ms > 1000 / 60).length} of ${frames.length} too long for 60 Hz`,
      ];
      report(name, percentile(frames, 0.99), "ms", 8, notes.join("; "));
    });
});
