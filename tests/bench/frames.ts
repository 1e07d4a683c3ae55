/**
 * Times each frame of a page's loop. Every frame is told that 1/60 s has passed, so each does the same
 * work however long it takes. `main` is the frame's script; `whole` also waits for the last pixel to be drawn.
 */
export async function timeFrames(context) {
  // Cross-origin isolation makes the page's clock fine enough for frames of a few hundred microseconds.
  await context.route(
    (url) => !/\.(js|css|woff2|png|webmanifest)$/.test(url.pathname),
    async (route) => {
      const response = await route.fetch();
      const isolation = {
        "cross-origin-opener-policy": "same-origin",
        "cross-origin-embedder-policy": "credentialless",
      };
      await route.fulfill({ response, headers: { ...response.headers(), ...isolation } });
    },
  );

  await context.addInitScript(() => {
    const nextFrame = requestAnimationFrame.bind(window);
    const pixel = new Uint8Array(4);
    window.clock = { time: 0, warmUp: 0, main: [], whole: [], held: undefined };

    // Warm-up is for the script compiler, so its frames skip the rasteriser and do not wait for the display.
    const { drawArrays } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.drawArrays = function (mode, first, count) {
      if (clock.warmUp <= 0) drawArrays.call(this, mode, first, count);
    };

    window.requestAnimationFrame = (callback) =>
      (clock.warmUp > 0 ? setTimeout : nextFrame)(async () => {
        if (clock.held) await clock.held.promise;
        const began = performance.now();
        clock.time += 1000 / 60;
        callback(clock.time);
        if (clock.warmUp-- > 0) return;

        clock.main.push(performance.now() - began);
        const gl = document.querySelector("#stage canvas, body > canvas")?.getContext("webgl");
        gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
        clock.whole.push(performance.now() - began);
      });
  });
}

/**
 * Runs `warmUp` frames, then gives the times of the next `count`, or of those until the game ends. The page then
 * stands still until its next sample.
 */
export async function sampleFrames(page, warmUp, count) {
  await page.bringToFront();
  return page.evaluate(
    async ([skipped, wanted]) => {
      clock.held?.resolve();
      Object.assign(clock, { warmUp: skipped, main: [], whole: [], held: undefined });
      const isPlaying = () => (window.farside?.state().scene ?? "Gameplay") === "Gameplay";
      while (clock.main.length < wanted && isPlaying())
        await new Promise((resolve) => setTimeout(resolve, 100));
      clock.held = Promise.withResolvers();
      return { main: clock.main, whole: clock.whole };
    },
    [warmUp, count],
  );
}
