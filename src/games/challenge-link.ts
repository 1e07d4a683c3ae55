import { clamp } from "#engine/physics/vector";
// A challenge as a link. Its payload is one line of JSON, and then the paths of its ghosts.

import * as v from "valibot";
import { levelsOf } from "#content/levels";
import { BadLink } from "#engine/formats/bad-link";
import { type PayloadFormat, packPayload, unpackPayload } from "#engine/formats/link-payload";
import type { Options, OptionValue } from "#engine/model/setup";
import { seconds } from "#engine/model/units";
import { cleanNickname } from "#storage/nickname";
import { COUNT, NAME, TEXT } from "#storage/records";
import { AIDS, contentOf, markOf } from "./challenge";
import { type Game, startingPoints } from "./game";
import type { Ghost } from "./ghost";
import { ghostOf, recorderOf } from "./ghost-keeper";
import { isValueOf } from "./link-options";
import type { Match } from "./match";
import { optionRows } from "./preferences";
import { presentationOf } from "./presentations";
import { findGame } from "./registry";
import type { StartRequest } from "./start-request";

export const CHALLENGE_FORMAT: PayloadFormat = { name: "challenge", version: 1, mostBytes: 32_000 };

/** In characters. The first is what chat apps take, and holds up to `SHORT_GHOST` of ghosts. */
export const SHORT_LINK = 2000;
const LONGEST_LINK = 8000;
const SHORT_GHOST: number = seconds(90);
/** In pixels. A link's ghosts are drawn as closely as there is room for. */
const TOLERANCES: readonly number[] = [2, 3, 4, 6, 8, 12];

const NEWLINE = 10;
const UNKNOWN = "that this version of the game does not have.";

interface Header {
  readonly mode: string;
  readonly preset: string;
  readonly seed: string;
  readonly level?: string;
  readonly options: Options;
  readonly rules: number;
  readonly content: number;
  readonly name: string;
  readonly score: number;
  readonly ticks?: number;
  readonly aid?: (typeof AIDS)[number];
  readonly ghosts: readonly (Omit<Ghost, "path"> & { readonly bytes: number })[];
}

const HEADER: v.GenericSchema<unknown, Header> = v.object({
  mode: NAME,
  preset: NAME,
  seed: v.pipe(v.string(), v.nonEmpty(), v.maxLength(200)),
  level: v.optional(TEXT),
  options: v.record(NAME, v.union([TEXT, v.number(), v.boolean()])),
  rules: COUNT,
  content: COUNT,
  name: v.pipe(TEXT, v.transform(cleanNickname)),
  score: COUNT,
  ticks: v.optional(COUNT),
  aid: v.optional(v.picklist(AIDS)),
  ghosts: v.pipe(
    v.array(
      v.object({
        level: TEXT,
        levelHash: NAME,
        ticks: COUNT,
        isFinished: v.boolean(),
        splits: v.array(COUNT),
        bytes: COUNT,
      }),
    ),
    v.maxLength(16),
  ),
});

export interface ChallengeLink {
  readonly url: string;
  /** How many levels' ghosts it carries, and how many it had no room for. Their times travel all the same. */
  readonly ghosts: number;
  readonly leftOut: number;
}

/** For a finished match. Without `longest`, the link may grow with the length of its ghosts. */
export function writeChallenge(match: Match, name: string, page: string, longest?: number): ChallengeLink {
  const recorder = recorderOf(match);
  recorder?.catchUp();
  const laps = recorder?.laps.filter(({ ticks }) => ticks > 0) ?? [];
  const ticks = laps.reduce((sum, lap) => sum + lap.ticks, 0);
  const room = longest ?? clamp((SHORT_LINK * ticks) / SHORT_GHOST, SHORT_LINK, LONGEST_LINK);

  const address = new URL(page);
  address.search = address.hash = "";
  const header = headerOf(match, name);
  const linkWith = (ghosts: readonly Ghost[], kept: number): ChallengeLink => {
    const sent = ghosts.map((ghost, index) => (index < kept ? ghost : { ...ghost, path: new Uint8Array() }));
    return { url: address.href + pack(header, sent), ghosts: kept, leftOut: ghosts.length - kept };
  };

  // All the ghosts, ever looser; then without the last level's, and so on.
  const packed: Ghost[][] = [];
  const ghostsAt = (step: number): Ghost[] =>
    (packed[step] ??= laps.map((lap) => ghostOf(header.mode, lap, TOLERANCES[step] as number)));

  for (let kept = laps.length; kept > 0; kept--) {
    for (const step of TOLERANCES.keys()) {
      const bytes = ghostsAt(step).reduce(
        (sum, { path }, index) => sum + (index < kept ? path.length : 0),
        0,
      );
      const link = linkWith(ghostsAt(step), kept);
      if (link.url.length <= room && bytes <= CHALLENGE_FORMAT.mostBytes / 2) return link;
    }
  }
  return linkWith(ghostsAt(0), 0);
}

/** Null if the fragment is of another kind. Throws a `BadLink` if it cannot be played. */
export function readChallenge(fragment: string): StartRequest | null {
  const payload = unpackPayload(CHALLENGE_FORMAT, fragment);
  if (!payload) return null;

  const lineEnd = payload.bytes.indexOf(NEWLINE);
  const { mode, preset: presetId, level, options, ghosts, ...mark } = readHeader(payload.bytes, lineEnd);
  const game = findGame(mode);
  if (!game) throw new BadLink(`The challenge is for a game ${UNKNOWN}`);

  const preset = presentationOf(game).presets.find(({ id }) => id === presetId);
  if (!preset) throw new BadLink(`The challenge is for a difficulty ${UNKNOWN}`);
  if (level !== undefined && !startingPoints(game, levelsOf(game)).includes(level))
    throw new BadLink(`The challenge starts at a level ${UNKNOWN}`);
  if (!Object.entries(options).every(([id, value]) => mayTravel(game, id, value)))
    throw new BadLink("The challenge sets an option that a link cannot set in this version of the game.");

  const setup = { mode, difficulty: preset.difficulty, seed: mark.seed, level: level ?? null };
  if (game.opponent?.({ ...setup, options: { ...preset.options, ...options } }) === "person")
    throw new BadLink("The challenge is for two players, and a challenge can only be for one.");

  let end = lineEnd + 1;
  const withPaths = ghosts.map(({ bytes, ...ghost }): Ghost => {
    end += bytes;
    return { ...ghost, path: payload.bytes.slice(end - bytes, end) };
  });
  if (end !== payload.bytes.length) throw damaged();

  // The player's own choices must not stand in for any that the link leaves out.
  const initial = optionRows(game).flatMap((row) => (row.live ? [] : [[row.id, row.initial] as const]));
  return {
    game,
    preset,
    seed: mark.seed,
    level,
    options: { ...Object.fromEntries(initial), ...options },
    challenge: { ...mark, ghosts: withPaths, fragment },
  };
}

function headerOf(match: Match, name: string): Omit<Header, "ghosts"> {
  const { game, preset } = match.request;
  const { seed, level, options } = match.model.state.setup;
  return {
    mode: game.id,
    preset: preset.id,
    seed,
    level: level ?? undefined,
    options: Object.fromEntries(Object.entries(options).filter(([id, value]) => mayTravel(game, id, value))),
    rules: match.rulesVersion,
    content: contentOf(game),
    name,
    ...markOf(match),
  };
}

/** A choice from Options that is part of the game and not the player's taste, or what a query may set. */
function mayTravel(game: Game, id: string, value: OptionValue): boolean {
  const row = optionRows(game).find((candidate) => candidate.id === id);
  if (row) return !row.live && row.choices.some(([choice]) => choice === value);

  const option = new Map(Object.entries(game.linkOptions ?? {})).get(id);
  return option !== undefined && isValueOf(option, value);
}

function pack(header: Omit<Header, "ghosts">, ghosts: readonly Ghost[]): string {
  const listed = ghosts.map(({ path, ...ghost }) => ({ ...ghost, bytes: path.length }));
  const line = new TextEncoder().encode(
    `${JSON.stringify({ ...header, ghosts: listed } satisfies Header)}\n`,
  );
  return packPayload(
    CHALLENGE_FORMAT,
    Uint8Array.from([...line, ...ghosts.flatMap(({ path }) => [...path])]),
  );
}

function readHeader(bytes: Uint8Array, lineEnd: number): Header {
  try {
    return v.parse(HEADER, JSON.parse(new TextDecoder().decode(bytes.subarray(0, Math.max(0, lineEnd)))));
  } catch {
    throw damaged();
  }
}

function damaged(): BadLink {
  return new BadLink("The link's challenge cannot be read. Ask for a new link.");
}
