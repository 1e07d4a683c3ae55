export const DEVICES = ["keys", "pad", "touch"] as const;

export type Device = (typeof DEVICES)[number];

/** The device last used. It is kept on the page's root, where the style sheets read it too. */
export function currentDevice(): Device {
  return (document.documentElement.dataset.device as Device | undefined) ?? "keys";
}

export function setDevice(device: Device): void {
  if (device !== document.documentElement.dataset.device) document.documentElement.dataset.device = device;
}
