import { writeFileSync } from "node:fs";
import { expect } from "../browser/arcade.ts";
import { importFile, openData, scoreRecord } from "../browser/storage.ts";
import { test } from "./fixtures.ts";
import { median, report } from "./report.ts";

const PATIENT = { timeout: 300_000 };

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Milliseconds, in the page, from a click until some text is on it. */
function clickUntil(button, text) {
  return button.evaluate(async (node, wanted) => {
    const began = performance.now();
    node.click();
    while (!document.body.textContent.includes(wanted)) await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - began;
  }, text);
}

for (const [count, mostToImport, mostToOpen] of [[10_000, 3000, 300], [120_000]]) {
  test(`${count} scores in one table`, async ({ arcade, page }, testInfo) => {
    const scores = Array.from({ length: count }, (_, points) => scoreRecord(points)[1]);
    const file = testInfo.outputPath("export.json");
    writeFileSync(file, JSON.stringify({ format: "farside-arcade", version: 2, scores }));
    const say = (what, ms, most) => report(`With ${count} scores: ${what}`, ms, "ms", most);
    const button = (name) => page.getByRole("button", { name, exact: true });

    await arcade.openMenu();
    await openData(arcade);
    await importFile(arcade, file);
    say("the import", await timed(() => page.getByText(/^Imported/).waitFor(PATIENT)), mostToImport);

    await arcade.openMenu();
    say("the menu's best", await timed(() => page.getByText(/^Best/).first().waitFor()));

    const [opens, turns] = [[], []];
    for (let round = 0; round < 3; round++) {
      opens.push(await clickUntil(button("High Scores"), `Pilot ${count - 10}`));
      turns.push(await clickUntil(button("+1,000"), `Pilot ${count - 1010}`));
      await expect(page.getByLabel("Player")).toHaveAttribute("aria-valuemax", String(count + 1), PATIENT);
      await arcade.click("Menu");
      await page.getByText(/^Best/).first().waitFor();
    }
    say("a click to the filled table", median(opens), mostToOpen);
    say("a leap of 1,000 rows", median(turns));

    await openData(arcade);
    const downloading = page.waitForEvent("download", PATIENT);
    say("the export", await clickUntil(button("Export to a file"), "Exported"));
    await importFile(arcade, await (await downloading).path());
    await page.getByText("Imported 0 new scores").waitFor(PATIENT);
  });
}
