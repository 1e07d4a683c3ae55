// The values that follow a thing's X and Y: how they are read, written and kept within their limits.

import type { Line } from "#engine/formats/line";
import { clamp } from "#engine/physics/vector";

type NumberKey =
  "width" | "height" | "dx" | "dy" | "seconds" | "delay" | "count" | "arch" | "speed" | "gravity";

/** As a line has them: in tiles and seconds. */
export type Values = Readonly<Partial<Record<NumberKey, number> & Record<"text" | "choice", string>>>;

interface Named<Key, Value> {
  readonly key: Key;
  /** For the editor, and for errors. */
  readonly label: string;
  readonly what: string;
  /** What a new thing has. It is also what an optional field is when left out. */
  readonly usual: Value;
  readonly isOptional?: boolean;
}

export interface NumberField extends Named<NumberKey, number> {
  /** It may depend on the fields before it. */
  readonly min: number | ((earlier: Values) => number);
  readonly max: number;
  /** The editor's step for a value that need not be whole. */
  readonly step?: number;
}

interface TextField extends Named<"text", string> {
  readonly longest: number;
  /** It is one word, in any letter case, and not the rest of the line. */
  readonly isWord?: boolean;
  check(text: string, line: Line): void;
}

interface ChoiceField extends Named<"choice", string> {
  readonly choices: readonly string[];
}

export type Field = NumberField | TextField | ChoiceField;

export function readValues(fields: readonly Field[], line: Line): Values {
  return collect(fields, (field, earlier) => {
    if (field.isOptional && !line.hasMore) return field.usual;
    if (field.key === "choice") return line.choice(field.what, field.choices);
    if (field.key !== "text")
      return line.number(field.what, { min: leastOf(field, earlier), max: field.max, whole: !field.step });

    const text = field.isWord ? line.word(field.what).toLowerCase() : line.text(field.what, field.longest);
    field.check(text, line);
    return text;
  });
}

/** Optional values at the end are left out if they are the usual ones. */
export function printValues(fields: readonly Field[], values: Values): string[] {
  const last = fields.findLastIndex(({ key, isOptional, usual }) => !isOptional || values[key] !== usual);
  return fields.slice(0, last + 1).map(({ key }) => String(values[key]));
}

/** A value for each field: the wanted one within its limits, or else the usual one. */
export function allowedValues(fields: readonly Field[], wanted: Values): Values {
  return collect(fields, (field, earlier) => {
    if (field.key === "text" || field.key === "choice") return wanted[field.key] || field.usual;
    return clamp(wanted[field.key] ?? field.usual, leastOf(field, earlier), field.max);
  });
}

function leastOf({ min }: NumberField, earlier: Values): number {
  return typeof min === "number" ? min : min(earlier);
}

function collect(
  fields: readonly Field[],
  valueFor: (field: Field, earlier: Values) => number | string,
): Values {
  const values: Record<string, number | string> = {};
  for (const field of fields) values[field.key] = valueFor(field, values);
  return values;
}
