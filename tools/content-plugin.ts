import { relative } from "node:path";
import {
  type EnvironmentModuleNode,
  type HotUpdateOptions,
  type HtmlTagDescriptor,
  normalizePath,
  type Plugin,
  runnerImport,
  type UserConfig,
  type ViteDevServer,
} from "vite";
import { SAVE_ADDRESS, TEXTS_EVENT } from "../src/content/workshop-protocol.ts";
import {
  assetTextsPlugin,
  isAmongAssetTexts,
  readAssetTexts,
  spriteTextsPlugin,
  TEXTS_MODULE,
} from "./asset-texts.ts";
import type * as Content from "./content.ts";
import { answerSave } from "./save-level.ts";

export const ICON_SIZES: readonly number[] = [192, 512];

/** Refuses to build broken content and draws the app's icons; under the dev server, keeps every save hot. */
export function contentPlugin(): Plugin[] {
  const build: Plugin = {
    name: "farside:content",
    apply: "build",

    async buildStart(): Promise<void> {
      const { root } = this.environment.config;
      const { module } = await runnerImport<typeof Content>("/tools/content.ts", {
        root,
        plugins: [assetTextsPlugin()],
      });
      const errors = module.contentErrors();
      if (errors.length > 0)
        this.error({ message: `The content has faults:\n${errors.join("\n")}`, stack: "" });

      for (const size of ICON_SIZES) {
        this.emitFile({ type: "asset", fileName: `icon-${size}.png`, source: module.iconPng(size) });
      }
    },

    transformIndexHtml: (): HtmlTagDescriptor[] =>
      ["icon", "apple-touch-icon"].map((rel) => link(rel, "icon-192.png")),
  };

  const serve: Plugin = {
    name: "farside:workshop",
    apply: "serve",

    // By default the watcher drops a change that comes within 50 ms of the last, and reports files half written.
    config: (): UserConfig => ({
      server: { watch: { awaitWriteFinish: { stabilityThreshold: 15, pollInterval: 5 } } },
    }),

    configureServer(server: ViteDevServer): void {
      followTexts(server);
      server.middlewares.use(
        SAVE_ADDRESS,
        (request, response) => void answerSave(server.config.root, request, response),
      );
    },

    // A file that goes or comes back would reload the page. The module that lists such files takes the update.
    hotUpdate: {
      order: "post",
      handler({ type, file, modules, timestamp }: HotUpdateOptions): EnvironmentModuleNode[] {
        const listers = modules.filter((module) => module.file !== file);
        if (type === "update" || listers.length === 0) return modules;

        // A new timestamp keeps the browser from using the text that the file had before.
        for (const own of modules.filter((module) => module.file === file)) {
          this.environment.moduleGraph.invalidateModule(own, new Set(), timestamp, true);
        }
        return listers;
      },
    },

    // Without a word on its icon, the browser asks the dev server for one and logs an error.
    transformIndexHtml: (): HtmlTagDescriptor[] => [link("icon", "data:,")],
  };
  return [assetTextsPlugin(), spriteTextsPlugin(), build, serve];
}

/** Sends the page every level, sound and tune whenever one changes, so that none needs a page load. */
function followTexts({ watcher, environments: { client }, config: { root } }: ViteDevServer): void {
  const send = (): void => client.hot.send(TEXTS_EVENT, readAssetTexts(root));
  client.hot.on(TEXTS_EVENT, send);

  watcher.on("all", (_event, file) => {
    if (!isAmongAssetTexts(normalizePath(relative(root, file)))) return;
    for (const module of client.moduleGraph.getModulesByFile(root + TEXTS_MODULE) ?? [])
      client.moduleGraph.invalidateModule(module);
    send();
  });
}

function link(rel: string, href: string): HtmlTagDescriptor {
  return { tag: "link", attrs: { rel, href }, injectTo: "head" };
}
