import { expect, test } from "./arcade.ts";
import { layoutFaults } from "./layout-faults.ts";

test("a result's link plays the same game against its mark, through a reload, and is answered", async ({
  arcade,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await arcade.hurry();
  await arcade.lose();
  await arcade.settle();
  await page.getByRole("textbox", { name: "Nickname" }).fill("<i>Ada");
  await arcade.click("Challenge a friend");
  await expect(page.locator(".notice")).toContainText("The challenge is copied");
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  expect(link.search).toBe("");

  await arcade.open(link.hash.slice(0, -5));
  await expect(page.locator(".notice")).toContainText("cut short");

  // Pauses in the game's first frames, however slow the test is.
  await page.evaluate((hash) => {
    const pause = () =>
      window.farside.state().scene === "Gameplay" && window.farside.state().tick > 0
        ? dispatchEvent(new KeyboardEvent("keydown", { code: "Escape", key: "Escape" }))
        : requestAnimationFrame(pause);
    location.hash = hash;
    pause();
  }, link.hash);
  await arcade.scene("Pause");
  await expect(page.locator(".challenge-greeting")).toHaveText("<i>Ada challenges you: beat 0 points");

  await page.reload();
  await arcade.scene("Pause");
  await expect(page.locator(".challenge-tag")).toHaveText("<i>Ada0");
  await arcade.click("Resume");
  await arcade.scene("Ending");
  await expect(page.locator(".challenge-verdict")).toContainText("You tie with <i>Ada.");

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("Not allowed"));
  });
  await arcade.click("Challenge back");
  await expect(page.locator(".shown-link input")).toHaveValue(/#challenge=1\./);
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [1366, 650],
  ]) {
    await page.setViewportSize({ width, height });
    await arcade.frames(2);
    await page.locator(".shown-link input").scrollIntoViewIfNeeded();
    expect(await page.evaluate(layoutFaults), `${width}×${height}`).toEqual([]);
  }
});
