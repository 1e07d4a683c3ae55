// The options of a game that a link, a challenge or the command may set.

import * as v from "valibot";
import { suggest } from "#engine/formats/line";
import type { OptionValue } from "#engine/model/setup";

/** The words that it may be, or the range of a whole number. */
type LinkOption = readonly string[] | { readonly min: number; readonly max: number };

export type LinkOptions = Readonly<Record<string, LinkOption>>;

/** Reads an option's value from text. Its message follows the name and the text, as in `ship "x" is unknown`. */
export function schemaOf(option: LinkOption): v.GenericSchema<string, OptionValue> {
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
