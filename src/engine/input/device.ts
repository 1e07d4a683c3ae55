export const DEVICES = ["keys", "pad", "touch"] as const;

export type Device = (typeof DEVICES)[number];

let current: Device | undefined;

/** The device last used. */
export function currentDevice(): Device {
  return current ?? "keys";
}

/** It is put on the page's root too, for the style sheets. */
export function setDevice(device: Device): void {
  if (device !== current) document.documentElement.dataset.device = device;
  current = device;
}
