// Phaser's own features work in every scene, and the game's effects keep to the game's pace.

import { expect, test } from "./arcade.ts";
import { pictureAt, refuseWebGl, stagePicture, useStoppedClock } from "./stage-picture.ts";

/** Sets `game` in the page, which does not publish it. Phaser's canvas pool leads to it. */
function findGame(page) {
  return page.evaluate(() => {
    window.game = Phaser.Display.Canvas.CanvasPool.pool.find(({ parent }) => parent?.game).parent.game;
    window.matchView = () =>
      game.scene.getScene("Gameplay").children.list.find((child) => child.clearEffects);
  });
}

function pixelAt({ data, width }, x, y) {
  return data.readUIntBE((y * width + x) * 4, 3);
}

function differences(a, b) {
  return a.data.filter((byte, index) => byte !== b.data[index]).length;
}

for (const renderer of ["WebGL", "Canvas"]) {
  test(`images, text, tweens, timers and cameras work in a scene on ${renderer}`, async ({
    arcade,
    page,
  }) => {
    if (renderer === "Canvas") await refuseWebGl(page);
    await arcade.open("?mode=duel&players=2&seed=1");
    await findGame(page);

    const facts = await page.evaluate(async () => {
      const scene = game.scene.getScene("Gameplay");
      const sprites = scene.textures.get("sprites");
      // Duel never draws the trophy, whose plinth is violet.
      const image = scene.add.image(0, 1000, "sprites", "common/trophy:1").setOrigin(0);
      scene.add.bitmapText(300, 1100, sprites.font(scene, "green"), "I", 60);
      scene.cameras.main.setScroll(0, 1000);
      await new Promise((onComplete) =>
        scene.tweens.add({ targets: image, x: 100, duration: 50, onComplete }),
      );
      await new Promise((resolve) => scene.time.delayedCall(300, resolve));

      const missing = [...sprites.atlas.regions.keys()].filter((name) => !sprites.has(name));
      return {
        missing,
        hasPhysics: Boolean(scene.physics ?? scene.matter),
        type: game.renderer.gl ? "WebGL" : "Canvas",
      };
    });
    expect(facts).toEqual({ missing: [], hasPhysics: false, type: renderer });

    const picture = await stagePicture(page);
    expect([pixelAt(picture, 110, 29), pixelAt(picture, 325, 135)]).toEqual([0x6231b8, 0x6fdb62]);
  });
}

test("after a lost WebGL context, every pixel is as it was", async ({ arcade, page }) => {
  await useStoppedClock(page);
  const before = await pictureAt(arcade, "mode=bullet-hell&stress=300", 40);

  await arcade.loseContext();
  await arcade.scene("Pause");
  await findGame(page);
  await page.evaluate(() => {
    game.scene.getScene("Pause").sys.setVisible(false);
    loser.restoreContext();
    return new Promise((resolve) => game.renderer.once("restorewebgl", () => resolve()));
  });
  expect(differences(await stagePicture(page), before)).toBe(0);
});

for (const [reducedMotion, isWanted] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`effects move only when stepped, with shake and flash ${isWanted ? "on" : "off"}`, async ({
    arcade,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await useStoppedClock(page);
    const calm = await pictureAt(arcade, "mode=duel&players=2", 30);
    await findGame(page);
    const step = async (ms, type) => {
      await page.evaluate(
        ([time, events]) => matchView().advance(time, events),
        [ms, type ? [{ type, x: 320, y: 60, seat: 0 }] : []],
      );
      return stagePicture(page);
    };

    await step(0, "ship-lost");
    const struck = await step(50);
    const camera = await page.evaluate(() => matchView().match.camera);
    expect(differences(struck, calm)).toBeGreaterThan(100);
    expect(camera.x !== 0 || camera.y !== 0).toBe(isWanted);
    expect(pixelAt(struck, 639, 180) !== pixelAt(calm, 639, 180)).toBe(isWanted);

    await arcade.frames(5);
    expect(differences(await stagePicture(page), struck)).toBe(0);
    expect(differences(await step(2000), calm)).toBe(0);

    await step(0, "ship-lost");
    await step(50);
    const [drawnAtOnce, drawnInTurn] = await page.evaluate(async () => {
      matchView().clearEffects();
      matchView().renderNow();
      const url = game.canvas.toDataURL();
      await new Promise(requestAnimationFrame);
      return [url, game.canvas.toDataURL()];
    });
    expect(drawnAtOnce === drawnInTurn).toBe(true);
    expect(differences(await stagePicture(page), calm)).toBe(0);
  });
}

test("restarts leave no game objects, textures, programs or listeners behind", async ({ arcade, page }) => {
  await arcade.open("?mode=bullet-hell&seed=1&stress=300");
  await findGame(page);
  const restart = async (times) => {
    for (let time = 0; time < times; time++) {
      // A name that the pixel font cannot spell has a texture of its own.
      await page.evaluate(() => matchView().overlays.push({ hud: (painter) => painter.text("玩家", 9, 9) }));
      await arcade.ticks(2);
      await arcade.press("Escape");
      await arcade.scene("Pause");
      await arcade.press("ArrowDown", "Enter");
      await arcade.scene("Gameplay");
    }
    await arcade.ticks(2);
    return page.evaluate(() => {
      const { renderer, scene, events, scale, textures } = game;
      const emitters = [renderer, events, scale, textures, ...scene.scenes.map(({ sys }) => sys.events)];
      return [
        ...emitters.map((emitter) => emitter.eventNames().flatMap((name) => emitter.listeners(name)).length),
        ...scene.scenes.map(({ children }) => children.length),
        renderer.glTextureWrappers.length,
        renderer.glProgramWrappers.length,
      ];
    });
  };
  const early = await restart(1);
  expect(await restart(3)).toEqual(early);
});
