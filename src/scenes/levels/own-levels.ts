// "My levels": keeping what arrives, and playing what is kept.

import type { TextFile } from "#engine/formats/errors";
import { cleanName, type LevelText, type Pack } from "#engine/formats/level-pack";
import { readLevel } from "#games/find-levels";
import type { Game } from "#games/game";
import { presentationOf } from "#games/presentations";
import { findGame } from "#games/registry";
import type { StartRequest } from "#games/start-request";
import { LEVELS, type LevelRecord, myLevels, type OwnLevel, saveMyLevel } from "#storage/level-records";
import { freshId } from "#storage/records";
import type { EditRequest } from "../editor/edit-request";
import { chosenPreset } from "../last-chosen";
import type { Services } from "../services";
import { tryStorage } from "../try-storage";

/** The solver's too. Everyone meets the same level, so that times compare. */
const SEED = "1";

export interface OwnLevelRequest extends StartRequest {
  /** As it was when play began. */
  readonly own: LevelRecord;
}

export function ownLevelOf(request: StartRequest): LevelRecord | undefined {
  return (request as Partial<OwnLevelRequest>).own;
}

/** Stores a level, and says so if that fails. */
export function keepLevel({ profile }: Services, level: OwnLevel, base?: LevelRecord): LevelRecord {
  const { record, saving } = saveMyLevel(profile, level, base);
  void tryStorage("Your level is here for now but was not saved", saving);
  return record;
}

/** A level of the player's own, with no past. */
export function newLevel(mode: string, name: string, files: readonly TextFile[]): OwnLevel {
  return {
    id: freshId(),
    mode,
    name: cleanName(name),
    author: "",
    timeToBeat: null,
    isReceived: false,
    pack: null,
    files,
  };
}

/** The order of files, the ends of lines and blank lines at the end make no difference. */
export function areSameFiles(some: readonly TextFile[], others: readonly TextFile[]): boolean {
  const plain = (text: string): string => text.replaceAll("\r", "").trimEnd();
  const isIn = ({ path, text }: TextFile): boolean =>
    others.some((other) => other.path === path && (other.text === text || plain(other.text) === plain(text)));
  return some.length === others.length && some.every(isIn);
}

/** Keeps each level of a pack, unless it is kept already, and returns the first. */
export function keepPack(services: Services, { name, levels }: Pack, isReceived: boolean): LevelRecord {
  const isAlike = (level: LevelText | undefined, kept: LevelRecord): boolean =>
    level?.mode === kept.mode && areSameFiles(level.files, kept.files);
  const isKept = (first: LevelRecord): boolean => {
    const kept = packOf(services, first);
    return (
      levels.length === 1 ||
      (kept.length === levels.length && kept.every((level, at) => isAlike(levels[at], level)))
    );
  };
  const known = myLevels(services.profile).find((kept) => isAlike(levels[0], kept) && isKept(kept));

  // A level may come again with a better time to beat.
  if (known) {
    const kept = levels.length === 1 ? [known] : packOf(services, known);
    return kept.map((level, at) => {
      const { author, timeToBeat } = levels[at] as LevelText;
      const isNews = level.isReceived && timeToBeat && timeToBeat.ticks !== level.timeToBeat?.ticks;
      return isNews ? keepLevel(services, { ...level, author, timeToBeat }, level) : level;
    })[0] as LevelRecord;
  }

  const id = freshId();
  return levels.map((level, place) => {
    const pack = levels.length > 1 ? { id, name: name || (levels[0]?.name ?? ""), place } : null;
    return keepLevel(services, { ...level, id: freshId(), isReceived, pack });
  })[0] as LevelRecord;
}

/** The levels of its pack, in order, or else just itself. */
export function packOf({ profile }: Services, level: LevelRecord): LevelRecord[] {
  if (!level.pack) return [level];
  return myLevels(profile)
    .filter(({ pack }) => pack?.id === level.pack?.id)
    .sort((a, b) => Number(a.pack?.place) - Number(b.pack?.place));
}

/** On the difficulty of a friend's time to beat, or else the chosen one. Throws a `ParseError` if it is broken. */
export function playRequest({ profile }: Services, own: LevelRecord): OwnLevelRequest {
  const game = findGame(own.mode) as Game;
  const timed =
    own.isReceived && presentationOf(game).presets.find(({ id }) => id === own.timeToBeat?.difficulty);
  return {
    game,
    own,
    preset: timed || chosenPreset(game, profile),
    seed: SEED,
    levels: new Map([["own", readLevel(game, own.files)]]),
    level: "own",
    options: { singleLevel: true },
    unstored: own.isReceived ? "A shared level" : "Your own level",
  };
}

/** The editor makes a remix of a received level. */
export function editRequest(level: LevelRecord, { profile }: Services): EditRequest {
  const key = LEVELS.keyOf(level);
  const hasTwin = myLevels(profile).filter(({ id }) => id === level.id).length > 1;
  return { game: findGame(level.mode) as Game, ownLevel: hasTwin ? key : level.id };
}
