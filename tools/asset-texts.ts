import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import type { TextFile } from "../src/engine/formats/errors.ts";

const FOLDERS: readonly string[] = ["assets/levels", "assets/music", "assets/sounds"];
export const TEXTS_MODULE = "/src/content/asset-texts.ts";

/** Puts the files' text in place of the module that would import them. */
export function assetTextsPlugin(): Plugin {
  return {
    name: "farside:asset-texts",
    enforce: "pre",
    load(id: string): string | undefined {
      if (!id.endsWith(TEXTS_MODULE)) return undefined;
      const { root, command } = this.environment.config;
      const files = readAssetTexts(root).map((file) => (command === "build" ? shipped(file) : file));
      return `export const assetTexts = ${JSON.stringify(files)};`;
    },
  };
}

/** Leaves the comments of sprite files out of a build. */
export function spriteTextsPlugin(): Plugin {
  return {
    name: "farside:sprite-texts",
    enforce: "pre",
    apply: "build",
    load: {
      filter: { id: /\/assets\/sprites\/[^/]+\/[^/]+\.txt\?raw$/ },
      handler(id: string): string {
        const text = readFileSync(id.replace(/\?raw$/, ""), "utf8");
        return `export default ${JSON.stringify(withoutComments(text))};`;
      },
    },
  };
}

/** A level stays as it was written, since the editor shows its text. */
function shipped(file: TextFile): TextFile {
  return file.path.startsWith("assets/levels/") ? file : { ...file, text: withoutComments(file.text) };
}

/** Every line keeps its number, so that an error still names the right one. */
function withoutComments(text: string): string {
  return text.replace(/[ \t]*\/\/.*/g, "");
}

/** `path` is from the project's root. It may be a folder's. */
export function isAmongAssetTexts(path: string): boolean {
  return FOLDERS.some((folder) => path.startsWith(`${folder}/`));
}

export function readAssetTexts(root: string): TextFile[] {
  const read = (path: string): TextFile[] => {
    try {
      if (/\.txt$/i.test(path)) return [{ path, text: readFileSync(join(root, path), "utf8") }];
      const names = readdirSync(join(root, path)).filter((name) => !name.startsWith("."));
      return names.sort().flatMap((name) => read(`${path}/${name}`));
    } catch (error) {
      // It is a file of another kind, or has gone since it was listed.
      if ((error as NodeJS.ErrnoException).code === "ENOTDIR" || !existsSync(join(root, path))) return [];
      throw error;
    }
  };
  return FOLDERS.flatMap(read);
}
