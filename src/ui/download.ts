import { fileSaveLegacy } from "browser-fs-access";

declare module "browser-fs-access" {
  export function fileSaveLegacy(file: Blob, options: { fileName: string }): Promise<null>;
}

/** Saves a file that took a while to make. A save dialog opens only just after a press; a download needs none. */
export async function download(file: Blob, fileName: string): Promise<void> {
  await fileSaveLegacy(file, { fileName });
}
