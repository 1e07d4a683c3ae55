// To prepare a git URL under `npm install -g`, npm runs a second global install inside its temporary clone. That one
// links the clone into the global folder, and the package is then unpacked through the link and deleted with the
// clone. Putting a real folder back makes the install last. This is JavaScript because Node runs it as it is.

import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const { npm_config_global_prefix: prefix = "", npm_package_name: name = "" } = process.env;
const clone = realpathSync(".");
const installed = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);

const isLinkedClone =
  basename(clone).startsWith("git-clone") &&
  existsSync(installed) &&
  lstatSync(installed).isSymbolicLink() &&
  realpathSync(installed) === clone;

if (isLinkedClone) {
  unlinkSync(installed);
  mkdirSync(installed);
}
