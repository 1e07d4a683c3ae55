// A game's actions, and their compact form as text.
//
// The text is a list of actions. Each is the ticks since the one before, then its place in a dictionary. An
// action that is new to the dictionary follows as its length and its JSON. The pointer and the sticks have
// one entry each, and add how far x and y have changed. Numbers are written as in a source map: five bits to
// a character.

import * as v from "valibot";
import type { UserAction } from "./actions";

/** The actions of each tick that had any. */
export type Recording = Map<number, UserAction[]>;

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BASE = 32;

const ENTRY: v.GenericSchema = v.looseObject({ type: v.string(), seat: v.optional(v.picklist([0, 1])) });

/** Writes a growing recording as text. Each call costs only as much as the ticks since the last. */
export class RecordingWriter {
  private text = "";
  private nextTick = 0;
  private lastActionTick = 0;
  private readonly dictionary = new Map<string, { readonly index: number; x: number; y: number }>();

  constructor(private readonly recording: Recording) {}

  /** The text of every tick before this one. It always starts with the text that was returned last. */
  textUpTo(endTick: number): string {
    for (; this.nextTick < endTick; this.nextTick++) {
      for (const action of this.recording.get(this.nextTick) ?? []) this.write(action);
    }
    return this.text;
  }

  private write(action: UserAction): void {
    const hasPoint = "x" in action && Number.isInteger(action.x) && Number.isInteger(action.y);
    const json = JSON.stringify(hasPoint ? { ...action, x: 0, y: 0 } : action);
    const entry = this.dictionary.get(json) ?? { index: this.dictionary.size, x: 0, y: 0 };

    this.text += digitsOf(this.nextTick - this.lastActionTick) + digitsOf(entry.index);
    this.lastActionTick = this.nextTick;
    if (!this.dictionary.has(json)) this.text += digitsOf(json.length) + json;
    this.dictionary.set(json, entry);
    if (!hasPoint) return;

    this.text += digitsOf(zigzag(action.x - entry.x)) + digitsOf(zigzag(action.y - entry.y));
    entry.x = action.x;
    entry.y = action.y;
  }
}

/** Throws if the text is not a recording. */
export function readRecording(text: string): Recording {
  const recording: Recording = new Map();
  const dictionary: { last: UserAction; readonly hasPoint: boolean }[] = [];
  let at = 0;

  function readNumber(): number {
    for (let value = 0, scale = 1; ; scale *= BASE) {
      const digit = DIGITS.indexOf(text[at++] ?? " ");
      if (digit < 0) throw new SyntaxError(`The recording has no number at character ${at}`);
      value += (digit % BASE) * scale;
      if (digit < BASE) return value;
    }
  }

  function readEntry(): void {
    const length = readNumber();
    const last = v.parse(ENTRY, JSON.parse(text.slice(at, at + length))) as UserAction;
    at += length;
    dictionary.push({ last, hasPoint: "x" in last && last.x === 0 && last.y === 0 });
  }

  for (let tick = 0; at < text.length; ) {
    tick += readNumber();
    const index = readNumber();
    if (index === dictionary.length) readEntry();

    const entry = dictionary[index];
    if (!entry) throw new SyntaxError(`The recording has an unknown action at character ${at}`);
    const { last, hasPoint } = entry;
    if (hasPoint && "x" in last)
      entry.last = { ...last, x: last.x + unzigzag(readNumber()), y: last.y + unzigzag(readNumber()) };

    const actions = recording.get(tick);
    if (actions) actions.push(entry.last);
    else recording.set(tick, [entry.last]);
  }
  return recording;
}

/** The lowest five bits come first. A character from the upper half of `DIGITS` says that more follow. */
function digitsOf(value: number): string {
  if (value < BASE) return DIGITS.charAt(value);
  return DIGITS.charAt(BASE + (value % BASE)) + digitsOf(Math.floor(value / BASE));
}

/** Maps 0, -1, 1, -2 to 0, 1, 2, 3, so that a small step either way is a small number. */
function zigzag(value: number): number {
  return value < 0 ? -2 * value - 1 : 2 * value;
}

function unzigzag(value: number): number {
  return value % 2 === 0 ? value / 2 : -(value + 1) / 2;
}
