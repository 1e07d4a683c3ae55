import { closest } from "fastest-levenshtein";
import { type FileError, ParseError } from "./errors";

export interface NumberRule {
  readonly min?: number;
  readonly max?: number;
  readonly whole?: boolean;
}

const NUMBER: RegExp = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)$/;
/** "1,000" is one to some writers and a thousand to others. */
const AMBIGUOUS_NUMBER: RegExp = /^[+-]?[1-9]\d{0,2},\d{3}$/;
const LONGEST_QUOTE = 40;
const MOST_CHOICES_LISTED = 8;

export function quote(typed: string): string {
  // A terminal would obey a control character.
  const word = typed.replace(/\p{Cc}/gu, "\ufffd");
  return `"${word.length > LONGEST_QUOTE ? `${word.slice(0, LONGEST_QUOTE)}…` : word}"`;
}

/** The end of a message about an unknown word: the nearest known one, and all of them if they are few. */
export function suggest(word: string, choices: readonly string[]): string {
  const nearest = closest(word.slice(0, LONGEST_QUOTE).toLowerCase(), choices);
  const known = choices.length <= MOST_CHOICES_LISTED ? ` (known: ${choices.join(", ")})` : "";
  return `did you mean "${nearest}"?${known}`;
}

/** One line of a text file, read word by word. Each read names what it wants, and throws an error if not so. */
export class Line {
  private position = 0;

  constructor(
    readonly path: string,
    readonly lineNumber: number,
    readonly source: string,
    /** The line without its comment. */
    private readonly content: string,
    private readonly words: readonly RegExpExecArray[],
  ) {}

  get hasMore(): boolean {
    return this.position < this.words.length;
  }

  /** The next word, without taking it; empty at the end of the line. */
  peek(): string {
    return this.words[this.position]?.[0] ?? "";
  }

  word(what: string): string {
    const word = this.peek();
    if (word === "") this.fail(`${what} is missing`);
    this.position++;
    return word;
  }

  /** One of the choices, which are lower case, written in any letter case. */
  choice<Choice extends string>(what: string, choices: readonly Choice[]): Choice {
    const word = this.word(what);
    const lowerCase = word.toLowerCase();
    const found = choices.find((choice) => choice === lowerCase);
    return found ?? this.fail(`unknown ${what} ${quote(word)}: ${suggest(word, choices)}`);
  }

  number(what: string, { min = -1e9, max = 1e9, whole = false }: NumberRule = {}): number {
    const word = this.word(what).replace("−", "-");
    if (!NUMBER.test(word)) this.fail(`${what} must be a number, not ${quote(word)}`);
    if (AMBIGUOUS_NUMBER.test(word)) {
      this.fail(
        `${what} ${quote(word)} is ambiguous: write ${word.replace(",", "")} or ${word.replace(",", ".")}`,
      );
    }

    const value = Number(word.replace(",", "."));
    if (whole && !Number.isInteger(value)) this.fail(`${what} must be a whole number, not ${quote(word)}`);
    if (value < min) this.fail(`${what} must be at least ${min}, not ${quote(word)}`);
    if (value > max) this.fail(`${what} must be at most ${max}, not ${quote(word)}`);
    return value;
  }

  /** The rest of the line as one word: a row of a grid, typed with or without spaces. */
  gridRow(what: string): string {
    let row = this.word(what);
    while (this.hasMore) row += this.word(what);
    // Word processors turn three dots into one character.
    return row.replaceAll("…", "...");
  }

  /** The rest of the line as free text, without any quotation marks around it. */
  text(what: string, maxLength: number): string {
    const start = this.words[this.position]?.index ?? this.fail(`${what} is missing`);
    const text = this.content
      .slice(start)
      .replace(/\s+/g, " ")
      .replace(/^["“](.*)["”]$/, "$1");

    if (text.length > maxLength) this.fail(`${what} is longer than ${maxLength} characters`);
    this.position = this.words.length;
    return text;
  }

  /** The rest of the line just as it was typed, with any "//". */
  rest(): string {
    const read = this.position;
    this.position = this.words.length;
    return this.source.trim().replace(new RegExp(`^(\\S+\\s*){${read}}`), "");
  }

  error(cause: string): FileError {
    return { path: this.path, line: this.lineNumber, cause, source: this.source };
  }

  fail(cause: string): never {
    throw new ParseError([this.error(cause)]);
  }
}
