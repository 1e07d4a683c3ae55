// The options of a game that a link, a challenge or the command may set.

import * as v from "valibot";
import { suggest } from "#engine/formats/line";
import type { OptionValue } from "#engine/model/setup";

/** The words that it may be, the range of a whole number, or the words of a list that is joined by dots. */
type LinkOption =
  readonly string[] | { readonly min: number; readonly max: number } | { readonly each: readonly string[] };

export type LinkOptions = Readonly<Record<string, LinkOption>>;

/** Reads an option's value from text. Its message follows the name and the text, as in `ship "x" is unknown`. */
export function schemaOf(option: LinkOption): v.GenericSchema<string, OptionValue> {
  if ("each" in option) return listOf(option.each);
  return "min" in option ? wholeNumber(option.min, option.max) : oneOf(option);
}

export function isValueOf(option: LinkOption, value: OptionValue): boolean {
  const { success, output } = v.safeParse(schemaOf(option), String(value));
  return success && output === value;
}

export function oneOf<Word extends string>(
  words: readonly Word[],
  complaint?: string,
): v.GenericSchema<string, Word> {
  const hint = (text: string): string =>
    words.length > 0 ? `is unknown: ${suggest(text, words)}` : "is unknown.";
  return v.pipe(
    v.string(),
    v.toLowerCase(),
    v.picklist(words, ({ input }) => complaint ?? hint(String(input))),
  );
}

function listOf(words: readonly string[]): v.GenericSchema<string, string> {
  const strangerIn = (text: string): string | undefined =>
    text.split(".").find((word) => word && !words.includes(word));
  const complaint = (word = ""): string => `has an unknown part: ${suggest(word, words)}`;
  return v.pipe(
    v.string(),
    v.toLowerCase(),
    v.check(
      (text) => strangerIn(text) === undefined,
      ({ input }) => complaint(strangerIn(input)),
    ),
  );
}

function wholeNumber(min: number, max: number): v.GenericSchema<string, number> {
  const complaint = `must be a whole number from ${min} to ${max}.`;
  return v.pipe(
    v.string(),
    v.digits(complaint),
    v.transform(Number),
    v.minValue(min, complaint),
    v.maxValue(max, complaint),
  );
}
