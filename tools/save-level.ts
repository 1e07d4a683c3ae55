// The dev server's one way to write to the project: level files, for its own page.

import { existsSync, lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { dirname, join } from "node:path";
import * as v from "valibot";
import type { SaveRequest } from "../src/content/workshop-protocol.ts";

const MOST_BYTES = 16_000_000;
/** `assets/levels/<game>/[<level>/]<name>.txt`, where no step starts with a dot. */
const LEVEL_PATH: RegExp = /^assets\/levels(\/[^./\\:\p{Cc}][^/\\:\p{Cc}]*){2,3}(?<=\.[tT][xX][tT])$/u;
const FILES: v.GenericSchema<SaveRequest["files"]> = v.array(
  v.object({ path: v.pipe(v.string(), v.regex(LEVEL_PATH)), text: v.string() }),
);
const REQUEST: v.GenericSchema<string, SaveRequest> = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ files: FILES, base: FILES }),
);

type Answer = readonly [status: number, cause?: string];

export async function answerSave(
  root: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const [status, cause] = await save(root, request).catch((error: Error): Answer => [500, error.message]);
  response.writeHead(status, { "content-type": "text/plain; charset=utf-8" }).end(cause);
}

async function save(root: string, request: IncomingMessage): Promise<Answer> {
  // A browser names the page behind every POST. Vite has already refused a host that is not its own.
  const { origin, host } = request.headers;
  if (request.method !== "POST" || ![`http://${host}`, `https://${host}`].includes(origin ?? ""))
    return [403, "only the dev server's own page may save a level"];
  if (!(Number(request.headers["content-length"]) <= MOST_BYTES)) return [413, "the level is too large"];

  const parsed = v.safeParse(REQUEST, Buffer.concat(await request.toArray()).toString());
  if (!parsed.success) return [400, "only .txt files in a game's folder under assets/levels/ can be saved"];

  const { files, base } = parsed.output;
  const paths = [...files, ...base].map(({ path }) => path);
  if (paths.some((path) => passesLink(root, path))) return [400, "a symbolic link is in the way"];

  const textIn = (list: SaveRequest["files"], path: string): string | undefined =>
    list.find((file) => file.path === path)?.text;
  const onDisk = (path: string): string | undefined =>
    existsSync(join(root, path)) ? readFileSync(join(root, path), "utf8") : undefined;
  const wouldBeLost = (path: string): boolean =>
    ![undefined, textIn(base, path), textIn(files, path)].includes(onDisk(path));
  if (paths.some(wouldBeLost)) return [409];

  for (const { path, text } of files) if (onDisk(path) !== text) writeWhole(join(root, path), text);
  for (const { path } of base)
    if (textIn(files, path) === undefined) rmSync(join(root, path), { force: true });
  return [204];
}

/** A link could lead out of `assets/levels/`. */
function passesLink(root: string, path: string): boolean {
  if (path === "assets/levels") return false;
  const isLink = lstatSync(join(root, path), { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
  return isLink || passesLink(root, path.slice(0, path.lastIndexOf("/")));
}

/** A full disk or a crash leaves the old text, never half of the new. */
function writeWhole(file: string, text: string): void {
  const draft = join(dirname(file), `.saving-${process.pid}`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, text);
  renameSync(draft, file);
}
