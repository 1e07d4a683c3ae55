import type { Line } from "../../formats/line";

export type Ranges<Name extends string> = Readonly<
  Record<Name, readonly [initial: number, min: number, max: number]>
>;
export type Settings<Name extends string> = Readonly<Record<Name, number>>;

/** Reads the rest of a line as pairs of a name and a number, in any order. Names left out keep their initial value. */
export function readSettings<Name extends string>(line: Line, ranges: Ranges<Name>): Settings<Name> {
  const names = Object.keys(ranges) as Name[];
  const given = new Map<Name, number>();

  while (line.hasMore) {
    const name = line.choice("setting", names);
    if (given.has(name)) line.fail(`"${name}" is given twice`);
    const [, min, max] = ranges[name];
    given.set(name, line.number(name, { min, max }));
  }

  const entries = names.map((name) => [name, given.get(name) ?? ranges[name][0]]);
  return Object.fromEntries(entries) as Settings<Name>;
}
