import { relative } from "node:path";
import { normalizePath, type Plugin } from "vite";

const QUERY = "?worker-chunk";

/**
 * `import url from "./x?worker-chunk"` gives the address of a module worker that shares the page's chunks.
 * Vite bundles each worker apart, which would ship every game's rules twice.
 */
export function workerChunkPlugin(): Plugin {
  return {
    name: "farside:worker-chunk",
    enforce: "pre",

    load(id: string): string | undefined {
      if (!id.endsWith(QUERY)) return undefined;
      const file = id.slice(0, -QUERY.length);
      const { command, root, base } = this.environment.config;

      return command === "build"
        ? `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "chunk", id: file })};`
        : `export default ${JSON.stringify(base + normalizePath(relative(root, file)))};`;
    },
  };
}
