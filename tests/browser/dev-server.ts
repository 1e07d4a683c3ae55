import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createServer } from "vite";

const PROJECT = ["assets", "src", "tools", "index.html", "package.json", "tsconfig.json", "vite.config.ts"];

/** The dev server, on a temporary copy of the project whose files may be edited. */
export async function openWorkshop() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "farside-workshop-")));
  for (const name of PROJECT) cpSync(name, join(root, name), { recursive: true });
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");

  // A Vite build in this process leaves it at "production", in which the page follows no edits.
  process.env.NODE_ENV = "development";
  const server = await createServer({
    root,
    cacheDir: join(root, ".cache"),
    logLevel: "silent",
    server: { host: "127.0.0.1", port: 0, fs: { allow: [root, resolve("node_modules")] } },
  });
  await server.listen();

  return {
    url: server.resolvedUrls.local[0],
    read: (path) => readFileSync(join(root, path), "utf8"),
    remove: (path) => rmSync(join(root, path)),
    rename: (from, to) => renameSync(join(root, from), join(root, to)),
    save(path, text) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    },
    async close() {
      await server.close();
      rmSync(root, { recursive: true, force: true });
    },
  };
}
