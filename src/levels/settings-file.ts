import { type Fault, fileFault, type TextFile, throwIfAny } from "./faults";
import type { Line } from "./line";
import { readKeywords } from "./tokenizer";

/** For each keyword, what its line changes in the level as read so far. */
export type Settings<Level> = Readonly<Record<string, (line: Line, soFar: Level) => Partial<Level>>>;

/** Lines that are each right alone but wrong together: the keyword whose first line is to blame, and why. */
export type Contradiction = readonly [keyword: string, cause: string];

/** A level that is one file of keyword lines, each of which changes the defaults. */
interface SettingsFile<Level> {
  readonly defaults: Level;
  readonly settings: Settings<Level>;
  /** The one keyword that may come more than once. */
  readonly repeated: string;
  contradictionsIn(level: Level): readonly Contradiction[];
}

/** Throws a `FaultError` with every faulty line, or else with every contradiction. */
export function readSettingsFile<Level>(file: TextFile, format: SettingsFile<Level>): Level {
  const faults: Fault[] = [];
  const firstLines = new Map<string, Line>();
  let level = format.defaults;

  const keywords = Object.entries(format.settings).map(([keyword, read]) => [
    keyword,
    (line: Line): void => {
      level = { ...level, ...read(line, level) };
      if (!firstLines.has(keyword)) firstLines.set(keyword, line);
    },
  ]);
  const once = Object.keys(format.settings).filter((keyword) => keyword !== format.repeated);
  readKeywords(file, faults, Object.fromEntries(keywords), once);
  throwIfAny(faults);

  const blame = ([keyword, cause]: Contradiction): Fault =>
    firstLines.get(keyword)?.fault(cause) ?? fileFault(file, cause);
  throwIfAny(format.contradictionsIn(level).map(blame));
  return level;
}
