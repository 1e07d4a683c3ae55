import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "vite";

const CACHE = "node_modules/.cache/bench";

/** Bundled as the game is. Vite's module runner calls every import through an object, which is far slower. */
async function bundle(entry) {
  const { output } = await build({
    configFile: false,
    logLevel: "warn",
    ssr: { noExternal: true },
    build: {
      ssr: entry,
      write: false,
      rolldownOptions: { output: { topLevelVar: false, codeSplitting: false } },
    },
  });
  return output[0].code;
}

const load = (code) => import(`data:text/javascript,${encodeURIComponent(code)}`);

export async function importBundled(entry) {
  return load(await bundle(entry));
}

/** What a module's function returns, as JSON. It is kept until any of the code or the levels behind it change. */
export async function cachedResult(entry, name) {
  const code = await bundle(entry);
  const file = `${CACHE}/${name}-${createHash("sha1").update(code).digest("hex")}.json`;
  if (!existsSync(file)) {
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(file, JSON.stringify((await load(code))[name]()));
  }
  return JSON.parse(readFileSync(file, "utf8"));
}
