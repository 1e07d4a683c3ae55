import type { Services } from "../services";

export const HURRIED_SPEED = 4;

/** Right is held, on the keys or a pad. It hurries a replay or the autopilot. */
export function isHurried({ devices, gamepads }: Services): boolean {
  return devices.down.has("ArrowRight") || gamepads.pads.some(({ down }) => down.has("Right"));
}
