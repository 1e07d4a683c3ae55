/**
 * Times each frame of a page's loop. Every frame is told that `clock.step` ms have passed, so each does the same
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
    window.clock = { time: 0, step: 1000 / 60, main: [], whole: [] };

    let began = 0;
    const awaitPixels = () => {
      const gl = document.querySelector("canvas")?.getContext("webgl");
      gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
      clock.whole.push(performance.now() - began);
    };

    window.requestAnimationFrame = (callback) =>
      nextFrame(() => {
        began = performance.now();
        clock.time += clock.step;
        callback(clock.time);
        clock.main.push(performance.now() - began);
        awaitPixels();
      });
  });
}

/** Lets `warmUp` frames pass, then gives the times of the next `count`, or of those until the game ends. */
export function sampleFrames(page, warmUp, count) {
  return page.evaluate(
    async ([skipped, wanted]) => {
      const first = clock.main.length + skipped;
      const isPlaying = () => (window.farside?.state().scene ?? "Gameplay") === "Gameplay";
      let last = first;
      while (last < first + wanted && isPlaying()) {
        last = clock.main.length;
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
      return { main: clock.main.slice(first, last), whole: clock.whole.slice(first, last) };
    },
    [warmUp, count],
  );
}
