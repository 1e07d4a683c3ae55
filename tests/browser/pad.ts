import { PAD_BUTTONS } from "#engine/input/control-scheme";

/** Gives the page scripted gamepads, behind an empty first slot. Call before `open`. */
export async function plugPads(arcade, count = 1) {
  const { page } = arcade;
  await page.addInitScript((pads) => {
    window.rumbles = 0;
    window.pads = Array.from({ length: pads }, (_, place) => ({
      index: place + 1,
      connected: true,
      mapping: "standard",
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
      vibrationActuator: { playEffect: async () => window.rumbles++ },
    }));
    navigator.getGamepads = () => [null, ...window.pads];
  }, count);

  return Array.from({ length: count }, (_, place) => {
    const set = async (name, pressed) => {
      await page.evaluate(
        ([at, button, isDown]) =>
          Object.assign(pads[at].buttons[button], { pressed: isDown, value: +isDown }),
        [place, PAD_BUTTONS.indexOf(name), pressed],
      );
      await arcade.frames(2);
    };
    return {
      hold: (name) => set(name, true),
      async press(...names) {
        for (const name of names) for (const pressed of [true, false]) await set(name, pressed);
      },
      tilt: (...axes) => page.evaluate(([at, values]) => Object.assign(pads[at].axes, values), [place, axes]),
      unplug: () => page.evaluate((at) => pads.splice(at, 1), place),
    };
  });
}
