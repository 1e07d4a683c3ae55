import { fileError, ParseError, type TextFile } from "#engine/formats/errors";
import { MAX_FILE_BYTES, TOO_LARGE } from "#engine/formats/tokenizer";
import { gameOfFile, strangerError } from "./registry";
import type { StartRequest } from "./start-request";

/** Reads a level from the player's own files, within the page. Throws a `ParseError` if they are not one. */
export async function readOwnLevel(chosen: readonly File[]): Promise<Omit<StartRequest, "preset">> {
  const [first, ...rest] = await Promise.all(chosen.map(readFile));
  if (!first) throw new ParseError([]);

  const game = [first, ...rest].map(gameOfFile).find(Boolean);
  if (!game) throw new ParseError([strangerError(first)]);
  if (rest[0] && !game.format.isFolder) {
    throw new ParseError([fileError(rest[0], "this game's levels are one file each: choose just one")]);
  }

  const levels = new Map([["own", game.format.read([first, ...rest])]]);
  return { game, levels, level: "own", options: { singleLevel: true }, unstored: "Your own level" };
}

async function readFile(file: File): Promise<TextFile> {
  const path = file.name;
  const refuse = (cause: string): never => {
    throw new ParseError([fileError({ path }, cause)]);
  };

  if (file.size > MAX_FILE_BYTES) refuse(TOO_LARGE);
  return {
    path,
    text: await file
      .text()
      .catch(() => refuse("it cannot be read; if it is a folder, choose the files in it")),
  };
}
