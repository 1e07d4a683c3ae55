import type { TextFile } from "#engine/formats/errors";
import { type Live, live, textFiles } from "./live";

export const levelFiles: Live<readonly TextFile[]> = live(
  import.meta.hot,
  "levels",
  textFiles(
    import.meta.glob("/assets/levels/**/*.[tT][xX][tT]", { query: "?raw", import: "default", eager: true }),
  ),
);

if (import.meta.hot) import.meta.hot.accept();
