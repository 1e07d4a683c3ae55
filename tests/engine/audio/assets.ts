import { readdirSync, readFileSync } from "node:fs";

export function assetFiles(folder: "sounds" | "music") {
  return readdirSync(`assets/${folder}`).map((name) => {
    const path = `assets/${folder}/${name}`;
    return { path, text: readFileSync(path, "utf8") };
  });
}
