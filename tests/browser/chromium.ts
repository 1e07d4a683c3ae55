import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The headless shell has no windows to build, which saves a third of a test's time.
const onPath = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));

/** The Chromium named by CHROMIUM_PATH, or one on the PATH, or else Playwright's own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM_PATH ?? onPath,
  args: ["--enable-unsafe-swiftshader", "--disable-quic"],
};
