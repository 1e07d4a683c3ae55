// Reads the files, folders and zips that a player hands over. Each throws a `ParseError` past the limits.

import { fileError, ParseError, type TextFile } from "#engine/formats/errors";
import { isPlainTextPath, PACK_LIMITS, PACK_TOO_LARGE, TOO_MANY_FILES } from "#engine/formats/level-pack";

type Named = readonly [path: string, file: File];

export function readChosenFiles(files: readonly File[]): Promise<TextFile[]> {
  return readAll(
    files.map((file) => [file.name, file]),
    files[0]?.name ?? "",
  );
}

/** Call it within the drop event, after which the browser withholds the folders. */
export async function readDroppedFiles({ items, files }: DataTransfer): Promise<TextFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const folder = entries.find(({ isDirectory }) => isDirectory);
  if (!folder) return readChosenFiles([...files]);

  const found: Named[] = [];
  for (const entry of entries) {
    const path = entry.fullPath.slice(1);
    if (entry.isDirectory) entries.push(...(await entriesIn(entry as FileSystemDirectoryEntry)));
    else if (isPlainTextPath(path) || (entry.name === path && /\.zip$/i.test(path))) {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      ).catch(() => unreadable(path));
      found.push([path, file]);
    }
    if (entries.length > PACK_LIMITS.files) refuse(folder.name, TOO_MANY_FILES);
  }
  return readAll(found, folder.name);
}

/** A reader gives a folder's entries some at a time, and then none. */
async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];

  while (entries.length <= PACK_LIMITS.files) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    ).catch(() => unreadable(folder.name));
    if (more.length === 0) break;
    entries.push(...more.filter(({ name }) => !name.startsWith(".")));
  }
  return entries;
}

/** Pictures and the like beside a level's files are passed over. `whole` names all of them in a message. */
async function readAll(named: readonly Named[], whole: string): Promise<TextFile[]> {
  const { isZip, unzipTexts } = await import("#engine/formats/zip");
  const likely = named.filter(([path]) => isPlainTextPath(path) || /\.zip$/i.test(path));
  const texts: TextFile[] = [];
  let size = 0;

  for (const [path, file] of likely.length > 0 ? likely : named) {
    if (size + file.size > PACK_LIMITS.bytes) refuse(path, PACK_TOO_LARGE);
    const bytes = new Uint8Array(await file.arrayBuffer().catch(() => unreadable(path)));

    for (const read of isZip(bytes)
      ? unzipTexts(path, bytes)
      : [{ path, text: new TextDecoder().decode(bytes) }]) {
      texts.push(read);
      size += read.text.length;
    }
    if (size > PACK_LIMITS.bytes) refuse(whole, PACK_TOO_LARGE);
    if (texts.length > PACK_LIMITS.files) refuse(whole, TOO_MANY_FILES);
  }
  return texts.length > 0 ? texts : refuse(whole, "there is no .txt file in it");
}

function unreadable(path: string): never {
  return refuse(path, "it cannot be read");
}

function refuse(path: string, cause: string): never {
  throw new ParseError([fileError({ path }, cause)]);
}
