import { ArcadePage, expect, test } from "./arcade.ts";

test.use({ viewport: { width: 640, height: 400 } });

const level = (name) => `@level side-scroll ${name}\n@file map.txt\n============\n`;

async function finish(arcade) {
  await arcade.scene("Gameplay");
  await arcade.page.keyboard.down("KeyD");
  await arcade.scene("Winner");
  await arcade.page.keyboard.up("KeyD");
}

test("a dropped pack is finished, shared by its link, played in order by a friend, and kept", async ({
  arcade,
  page,
  browser,
}) => {
  await arcade.hurry();
  await arcade.openMenu();
  await arcade.drop({ "pack.txt": `@pack Two\n${level("First")}${level("Second")}` });
  await finish(arcade);
  await expect(page.getByText(/Friends now have 0:\d\d\.\d\d on \w+ to beat/)).toBeVisible();

  for (const name of ["Menu", "My levels", "More for First", "Share"]) await arcade.click(name);
  await page.getByLabel("Your name").fill("Zoë <b>");
  await arcade.click("Copy link");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.close();

  const phone = await browser.newPage({ viewport: { width: 568, height: 320 } });
  const friend = new ArcadePage(phone, link);
  await friend.hurry();
  await friend.open();
  await finish(friend);
  await expect(phone.getByText(/Zoë <b> took 0:/)).toBeVisible();
  await friend.click("Next: 2 of 2");
  await friend.scene("Gameplay");

  // Opening the link again keeps no second copy.
  await phone.reload();
  await friend.scene("Gameplay");
  friend.url = arcade.url;
  await friend.openMenu();
  for (const name of ["My levels", "More for Second", "Rename"]) await friend.click(name);
  await phone.keyboard.type("Last\n");
  for (const name of ["Back", "More for First", "Delete", "Yes, delete it"]) await friend.click(name);
  await expect(phone.locator(".my-levels .title")).toHaveText(["Last"]);
  await phone.close();
});
