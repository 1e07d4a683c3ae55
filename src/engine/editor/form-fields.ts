// What a form offers for a level that is one file of keyword lines. No field knows a limit: the format is asked.

import { keywordLines, setKeyword } from "../formats/line-edits";
import type { Thumbnail } from "./thumbnail";

interface Field<Level, Value> {
  readonly label: string;
  /** One line. */
  readonly help: string;
  valueIn(level: Level): Value;
  /** The text with this value, whether or not the format would take it. */
  write(text: string, value: Value, level: Level): string;
}

export interface WordsField<Level> extends Field<Level, string> {
  readonly kind: "words";
}

export interface NumberField<Level> extends Field<Level, number> {
  readonly kind: "number";
  /** How far one press goes. Without it, 1. */
  readonly step?: number;
  readonly thumbnail?: Thumbnail;
  /** A few words under the label. */
  note?(level: Level): string;
}

export interface Option {
  /** Empty for leaving the line out. */
  readonly value: string;
  readonly name: string;
  readonly help?: string;
  readonly thumbnail?: Thumbnail;
}

export interface ChoiceField<Level> extends Field<Level, string> {
  readonly kind: "choice";
  readonly options: readonly Option[];
}

export type FormField<Level> = WordsField<Level> | NumberField<Level> | ChoiceField<Level>;

export interface FormSection<Level> {
  readonly title: string;
  readonly fields: readonly FormField<Level>[];
}

/** Writes a line's only value. An empty one leaves the line out. */
export function lineOf(keyword: string): (text: string, value: string | number) => string {
  return (text: string, value: string | number): string =>
    setKeyword(text, keyword, value === "" ? [] : [String(value)]);
}

/** The keywords that no field writes. */
export function keywordsLeftOut<Level>(
  keywords: readonly string[],
  form: readonly FormSection<Level>[],
  level: Level,
): string[] {
  const written = form
    .flatMap(({ fields }) => fields)
    .flatMap((field) =>
      keywordLines(field.kind === "number" ? field.write("", 1, level) : field.write("", "x", level)),
    );
  return keywords.filter((keyword) => !written.some((line) => line.keyword === keyword));
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
