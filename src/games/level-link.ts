// A level, or a pack, after a link's "#". It is the one-file form and nothing else, so it never holds code.

import { strFromU8, strToU8 } from "fflate";
import { BadLink } from "#engine/formats/bad-link";
import { describeError, ParseError } from "#engine/formats/errors";
import { isPack, type Pack, printPack } from "#engine/formats/level-pack";
import { type PayloadFormat, packPayload, unpackPayload } from "#engine/formats/link-payload";
import { type Findings, findLevels } from "./find-levels";

const LEVEL_LINK: PayloadFormat = { name: "level", version: 1, mostBytes: 1_000_000 };

/** `site` is any address of the game. Throws a `BadLink` if the levels are too large for a link. */
export function writeLevelLink(site: string, pack: Pack): string {
  const bytes = strToU8(printPack(pack));
  if (bytes.length > LEVEL_LINK.mostBytes)
    throw new BadLink("This is too large for a link: the limit is 1 MB of text. Send it as a file.");
  return site.replace(/[?#].*/s, "") + packPayload(LEVEL_LINK, bytes);
}

/** Null if the fragment is of another kind. Throws a `BadLink` if it cannot be read. */
export function readLevelLink(fragment: string): Findings | null {
  const payload = unpackPayload(LEVEL_LINK, fragment);
  if (!payload) return null;

  const file = { path: "link", text: strFromU8(payload.bytes) };
  if (!isPack(file)) throw new BadLink("The link holds no level.");
  try {
    return findLevels([file]);
  } catch (error) {
    if (!(error instanceof ParseError && error.errors[0])) throw error;
    throw new BadLink(`The link's level cannot be read. ${describeError(error.errors[0])}`);
  }
}
