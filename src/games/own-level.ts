import { FaultError, fileFault, type TextFile } from "../levels/faults";
import { MAX_FILE_BYTES, TOO_LARGE } from "../levels/tokenizer";
import type { Order } from "./order";
import { gameOfFile, strangerFault } from "./registry";

/** Reads a level from the player's own files, within the page. Throws a `FaultError` if they are not one. */
export async function readOwnLevel(chosen: readonly File[]): Promise<Omit<Order, "rank">> {
  const [first, ...rest] = await Promise.all(chosen.map(readFile));
  if (!first) throw new FaultError([]);

  const game = [first, ...rest].map(gameOfFile).find(Boolean);
  if (!game) throw new FaultError([strangerFault(first)]);
  if (rest[0] && !game.format.isFolder) {
    throw new FaultError([fileFault(rest[0], "this game's levels are one file each: choose just one")]);
  }

  const levels = new Map([["own", game.format.read([first, ...rest])]]);
  return { game, levels, level: "own", options: { singleLevel: true }, unstored: "Your own level" };
}

async function readFile(file: File): Promise<TextFile> {
  const path = file.name;
  const refuse = (cause: string): never => {
    throw new FaultError([fileFault({ path }, cause)]);
  };

  if (file.size > MAX_FILE_BYTES) refuse(TOO_LARGE);
  return {
    path,
    text: await file
      .text()
      .catch(() => refuse("it cannot be read; if it is a folder, choose the files in it")),
  };
}
