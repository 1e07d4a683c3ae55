import { clamp } from "#engine/physics/vector";
import { sectorFormat } from "#games/bullet-hell/levels/format";
import { ARENA_START } from "#games/bullet-hell/model/arena";
import { generateSector } from "#games/bullet-hell/model/sector/generator";
import { ArcadePage, expect, test } from "./arcade.ts";
import { openWorkshop } from "./dev-server.ts";

const SECTOR = "?mode=bullet-hell&seed=1&difficulty=rogue";
const KEYHOLE = "src/games/bullet-hell/model/attacks/orrery/keyhole.ts";

test("W flies along the nose, D turns it, and T makes the keys screen-relative", async ({ arcade, page }) => {
  await arcade.open(SECTOR);
  const { player: start } = await arcade.state();

  await page.keyboard.down("KeyW");
  const north = await arcade.until(({ player }, y) => player.y < y - 30, start.y);
  await page.keyboard.up("KeyW");
  expect(north.player.x).toBeCloseTo(start.x);

  await page.keyboard.down("KeyD");
  expect((await arcade.ticks(60)).player.x).toBeCloseTo(start.x, -1);
  await page.keyboard.press("KeyT");
  await arcade.until(({ player }, x) => player.x > x + 40, start.x);
});

test("a teleport under a still mouse lands where the camera has carried the cursor", async ({
  arcade,
  page,
}) => {
  await arcade.open(SECTOR);
  await arcade.pointAt(420, 180);
  await page.mouse.down();
  const { player: start } = await arcade.state();

  await page.keyboard.down("KeyW");
  await arcade.until(({ player }, y) => player.y < y - 120, start.y);
  await page.keyboard.up("KeyW");
  const { player: flown } = await arcade.ticks(45);

  await page.mouse.down({ button: "right" });
  const { player: landed } = await arcade.until(({ player }, x) => player.x > x + 50, flown.x);
  expect(Math.hypot(landed.x - flown.x - 100, landed.y - flown.y)).toBeLessThan(30);
});

test("holding the left button on a boss breaks its attack, which wins Practice", async ({ arcade, page }) => {
  await arcade.hurry();
  // A ship that stands still is hit, so it needs a gun that wins first.
  await arcade.open("?mode=bullet-hell&level=midnight&build=gunner&seed=1&difficulty=rogue");
  await arcade.pointAt(320, 104);
  await page.mouse.down();

  expect((await arcade.scene("Winner")).score).toBeGreaterThanOrEqual(2000);
});

test("teleports lead through an open gate into a boss fight, which outlives a faulty save", async ({
  page,
}) => {
  const text = "size 4 4\nasteroids 0\nenemies 1\nquota 0\nenemy dart 1";
  const { gate } = generateSector(sectorFormat.read([{ path: "", text }]), "1/0").plan;
  const workshop = await openWorkshop();

  try {
    workshop.save("assets/levels/bullet-hell/sector-1.txt", text);
    const arcade = new ArcadePage(page, workshop.url);
    await arcade.hurry();
    await arcade.open(SECTOR);

    // Each wait lets the teleport recharge and the camera centre the ship.
    for (let { player } = await arcade.state(); player.x !== ARENA_START.x; ) {
      await arcade.pointAt(
        320 + clamp(gate.x - player.x, -300, 300),
        180 + clamp(gate.y - player.y, -160, 160),
      );
      await page.mouse.down({ button: "right" });
      await page.mouse.up({ button: "right" });
      ({ player } = await arcade.ticks(100));
    }
    await arcade.until(({ bullets }) => bullets > 30);

    workshop.save(KEYHOLE, workshop.read(KEYHOLE).replace("boss.charge", "boss.chrage"));
    await arcade.until(({ bullets }) => bullets === 0);
    expect(await arcade.ticks(300)).toMatchObject({ scene: "Gameplay", bullets: 0 });
  } finally {
    await page.close();
    await workshop.close();
  }
});

test("&stress keeps that many bullets alive, and the ship unhurt", async ({ arcade }) => {
  await arcade.open("?mode=bullet-hell&stress=5000");
  expect(await arcade.ticks(60)).toMatchObject({ bullets: 5000, lives: 3 });
});
