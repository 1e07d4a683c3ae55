import { PNG } from "pngjs";

/** Gives the page a clock that stops at the link's `until` tick, and fixed dice, so that a picture is repeatable. */
export function useStoppedClock(page) {
  return page.addInitScript(() => {
    const nextFrame = requestAnimationFrame.bind(window);
    const until = Number(new URLSearchParams(location.search).get("until"));
    let time = 0;
    let lastFrame = 0;
    let dice = 1;

    Math.random = () => {
      dice = (dice * 48271) % 0x7fffffff;
      return dice / 0x7fffffff;
    };
    window.requestAnimationFrame = (callback) =>
      nextFrame((frame) => {
        const { scene, tick } = window.farside?.state() ?? {};
        if (frame !== lastFrame && scene === "Gameplay") {
          time += Math.max(0, Math.min(until - tick, 5)) * (1000 / 60);
          // Whatever else has rolled the dice, each frame starts from its own number.
          dice = 1 + tick * 7919;
        }
        lastFrame = frame;
        callback(time);
      });
  });
}

/** The stage's own 640×360 pixels, as the next frame draws them. */
export async function stagePicture(page) {
  const url = await page.evaluate(
    () =>
      new Promise((resolve) =>
        requestAnimationFrame(() => resolve(document.querySelector("#stage canvas").toDataURL())),
      ),
  );
  return PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
}

/** The autopilot's game at a tick. Needs `useStoppedClock`. */
export async function pictureAt(arcade, link, tick) {
  await arcade.open(`?${link}&seed=1&autopilot&until=${tick}`);
  await arcade.until((state, wanted) => state.tick >= wanted, tick);
  return stagePicture(arcade.page);
}

/** Makes the page fall back on the Canvas renderer. */
export function refuseWebGl(page) {
  return page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "2d" ? getContext.call(this, kind, options) : null;
    };
  });
}
