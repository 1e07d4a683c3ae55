import type { GameSetup } from "#engine/model/setup";
import { cellsOf } from "#engine/render/font";
import type { BySeat } from "../model/field";
import { ladderRival } from "../model/ladder";
import { isForTwo } from "../model/matches";
import { CHARACTERS, type Character } from "./rivals";

export const COLOUR_NAMES: BySeat<string> = ["Cyan", "Amber"];

const GRAPHEMES: Intl.Segmenter = new Intl.Segmenter();

export function characterOf(setup: GameSetup): Character | undefined {
  const rival = ladderRival(setup);
  return rival && CHARACTERS[rival];
}

export function seatNames(setup: GameSetup, given: BySeat<string> = ["", ""]): BySeat<string> {
  if (!isForTwo(setup)) return ["You", characterOf(setup)?.name ?? "Computer"];
  return [given[0] || COLOUR_NAMES[0], given[1] || COLOUR_NAMES[1]];
}

/** A name in no more room than so many glyphs take. */
export function shortened(name: string, cells: number): string {
  if (cellsOf(name) <= cells) return name;

  const kept = Array.from(GRAPHEMES.segment(name), ({ segment }) => segment);
  while (kept.length > 1 && cellsOf(kept.join("")) >= cells) kept.pop();
  return `${kept.join("")}.`;
}
