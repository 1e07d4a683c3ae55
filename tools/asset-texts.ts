import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import type { TextFile } from "../src/engine/formats/errors.ts";

const FOLDERS: readonly string[] = ["assets/levels", "assets/music", "assets/sounds"];
export const TEXTS_MODULE = "/src/content/asset-texts.ts";
/** With a game's id, names the module of its levels. */
const LEVELS_MODULE = "farside:levels/";

/** Puts the files' text in place of the module that would import them. */
export function assetTextsPlugin(): Plugin {
  return {
    name: "farside:asset-texts",
    enforce: "pre",

    resolveId: { filter: { id: new RegExp(`^${LEVELS_MODULE}`) }, handler: (id: string): string => id },

    load(id: string): string | undefined {
      const { root, command } = this.environment.config;
      if (id.startsWith(LEVELS_MODULE)) {
        const levels = readAssetTexts(root).filter((file) => LEVELS_MODULE + gameOf(file) === id);
        return `export default ${JSON.stringify(levels)};`;
      }
      if (!id.endsWith(TEXTS_MODULE)) return undefined;

      const files = readAssetTexts(root);
      return command === "build" ? builtTextsModule(files) : textsModule(files, []);
    },
  };
}

/** Levels come with their game, and as they were written, since the editor shows their text. */
function builtTextsModule(files: readonly TextFile[]): string {
  const audio = files.filter((file) => !gameOf(file));
  return textsModule(
    audio.map(({ path, text }) => ({ path, text: withoutComments(text) })),
    [...new Set(files.flatMap((file) => gameOf(file) ?? []))],
  );
}

function textsModule(files: readonly TextFile[], laterGames: readonly string[]): string {
  const imports = laterGames.map((id) => `"${id}": () => import("${LEVELS_MODULE}${id}")`);
  return `export const assetTexts = ${JSON.stringify(files)}; export const levelImports = {${imports.join()}};`;
}

/** The game that a level's file belongs to. */
function gameOf({ path }: TextFile): string | undefined {
  return /^assets\/levels\/([^/]+)\//.exec(path)?.[1];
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
