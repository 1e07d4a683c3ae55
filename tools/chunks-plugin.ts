// Which file of the build each module goes into. Left alone, the bundler makes some fifty, which gzip 12 kB worse.

import { join } from "node:path";
import { normalizePath, type Plugin, type Rolldown, type UserConfig } from "vite";

const PHASER: RegExp = /\/node_modules\/phaser\//;
const GAME_FOLDER: RegExp = /\/src\/games\/([^/]+)\//;
const GAME_PARTS: RegExp = /\/src\/games\/[^/]+\/parts\.ts$/;

type Graph = Pick<Rolldown.PluginContext, "getModuleIds" | "getModuleInfo">;

/** Splits the build as the page loads it, and refuses one whose menu would wait for a game's code. */
export function chunksPlugin(): Plugin {
  let chunks: ReadonlyMap<string, string> = new Map();
  const groups = [{ name: (id: string): string | null => chunks.get(id) ?? null }];

  return {
    name: "farside:chunks",
    apply: "build",

    config: (): UserConfig => ({
      build: {
        cssCodeSplit: false,
        rolldownOptions: {
          preserveEntrySignatures: "allow-extension",
          output: { codeSplitting: { groups, includeDependenciesRecursively: false } },
        },
      },
    }),

    buildEnd(error?: Error): void {
      if (!error) chunks = chunksOf(this, this.environment.config.root);
    },
  };
}

/**
 * A chunk imports only those above it in this list, so none runs before its imports.
 *
 * - `phaser`
 * - `pure`, `menu`: what the menu needs, and what the games share
 * - `<game>-pure`, `<game>`: one game
 * - `rest`
 *
 * The "pure" half of each pair is what workers import too, which have no page. The bundler places all else.
 */
function chunksOf(graph: Graph, root: string): Map<string, string> {
  const ids = [...graph.getModuleIds()];
  const source = (path: string): string => normalizePath(join(root, "src", path));
  const gameOf = (id: string): string | undefined => GAME_FOLDER.exec(id)?.[1];

  const workers = ids.filter((id) => graph.getModuleInfo(id)?.isEntry && !id.endsWith(".html"));
  const pure = importsOf(graph, workers);
  // A game's own pages, which it imports on demand, come with it.
  const pages = ids.filter(gameOf).flatMap((id) => graph.getModuleInfo(id)?.dynamicallyImportedIds ?? []);
  const games = importsOf(graph, [...ids.filter((id) => GAME_PARTS.test(id)), ...pages]);
  const menu = importsOf(graph, [source("main.ts"), ...[...games.keys()].filter((id) => !gameOf(id))]);
  const rest = importsOf(graph, [source("scenes/rest.ts")]);

  const early = [...menu.keys()].find((id) => gameOf(id) && /\/(game|presentation)\.ts$/.test(id));
  if (early) throw new Error(`The menu would wait for a game's code:\n${trailTo(early, menu).join("\n")}`);

  const chunkOf = (id: string): string | undefined => {
    if (PHASER.test(id)) return "phaser";
    if (menu.has(id)) return pure.has(id) ? "pure" : "menu";
    if (games.has(id)) return pure.has(id) ? `${gameOf(id)}-pure` : gameOf(id);
    return rest.has(id) && !pure.has(id) ? "rest" : undefined;
  };
  return new Map(ids.map((id) => [id, chunkOf(id)]).filter((pair): pair is [string, string] => !!pair[1]));
}

/** Each module with the one that first imports it. A root has none. */
type Importers = ReadonlyMap<string, string | undefined>;

/** The roots, and all that they import before they run. */
function importsOf(graph: Graph, roots: readonly string[]): Importers {
  const found = new Map<string, string | undefined>(roots.map((id) => [id, undefined]));
  for (const id of found.keys())
    for (const imported of graph.getModuleInfo(id)?.importedIds ?? [])
      if (!found.has(imported)) found.set(imported, id);
  return found;
}

function trailTo(id: string | undefined, importers: Importers): string[] {
  return id ? [...trailTo(importers.get(id), importers), id] : [];
}
