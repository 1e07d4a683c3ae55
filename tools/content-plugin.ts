import { type HtmlTagDescriptor, type Plugin, runnerImport } from "vite";
import type * as Content from "./content.ts";

export const ICON_SIZES: readonly number[] = [192, 512];

/** Refuses to build broken content, and draws the app's icons. */
export function contentPlugin(): Plugin[] {
  const build: Plugin = {
    name: "farside:content",
    apply: "build",

    async buildStart(): Promise<void> {
      const { root } = this.environment.config;
      const { module } = await runnerImport<typeof Content>("/tools/content.ts", { root });
      const faults = module.contentFaults();
      if (faults.length > 0)
        this.error({ message: `The content has faults:\n${faults.join("\n")}`, stack: "" });

      for (const size of ICON_SIZES) {
        this.emitFile({ type: "asset", fileName: `icon-${size}.png`, source: module.iconPng(size) });
      }
    },

    transformIndexHtml: (): HtmlTagDescriptor[] =>
      ["icon", "apple-touch-icon"].map((rel) => link(rel, "icon-192.png")),
  };

  // Without a word on its icon, the browser asks the dev server for one and logs an error.
  const serve: Plugin = {
    name: "farside:no-icon",
    apply: "serve",
    transformIndexHtml: (): HtmlTagDescriptor[] => [link("icon", "data:,")],
  };
  return [build, serve];
}

function link(rel: string, href: string): HtmlTagDescriptor {
  return { tag: "link", attrs: { rel, href }, injectTo: "head" };
}
