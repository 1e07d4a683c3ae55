import { type FileError, type TextFile, throwIfAny } from "../../formats/errors";
import { fileStem } from "../../formats/level-format";
import { type Line, quote } from "../../formats/line";
import { readLines } from "../../formats/tokenizer";
import { hertz, noteNumber } from "./pitch";
import { type Ranges, readSettings, type Settings } from "./settings";

const WAVES = ["sine", "triangle", "saw", "pulse", "noise"] as const;
export type Wave = (typeof WAVES)[number];

const LOWEST_HZ = 20;
const HIGHEST_HZ = 12_000;
const LONGEST_VOICE_SECONDS = 5;

type SoundSetting = "volume" | "vary" | "limit" | "echo";

const SOUND_SETTINGS: Ranges<SoundSetting> = {
  volume: [0.5, 0.05, 1],
  vary: [0.03, 0, 0.5],
  limit: [4, 1, 8],
  echo: [0, 0.02, 0.4],
};

type PitchSetting = "to" | "repeat" | "grit";
type TimeSetting = "at" | "every" | "attack" | "hold" | "fade";
type ToneSetting = "level" | "lowpass" | "highpass" | "duty" | "tremolo" | "crush";
type VoiceSetting = PitchSetting | TimeSetting | ToneSetting;

const VOICE_SETTINGS: Ranges<VoiceSetting> = {
  to: [0, LOWEST_HZ, HIGHEST_HZ],
  at: [0, 0, 4],
  every: [0.08, 0.01, 2],
  attack: [0.002, 0, 3],
  hold: [0, 0, 3],
  fade: [0.15, 0.005, 4],
  level: [1, 0.01, 1],
  lowpass: [6000, 50, HIGHEST_HZ],
  highpass: [LOWEST_HZ, LOWEST_HZ, HIGHEST_HZ],
  duty: [0.5, 0.05, 0.95],
  repeat: [0, 0.01, 2],
  tremolo: [0, 0, 1],
  grit: [0, 0, 10],
  crush: [0, 2, 40],
};

export interface Voice extends Settings<VoiceSetting> {
  readonly wave: Wave;
  /** In hertz. They play one after another. */
  readonly pitches: readonly number[];
}

export interface Sound extends Settings<SoundSetting> {
  /** The file's name, a dot, and the name in the file. */
  readonly name: string;
  /** Sounds of one group count against the limit together. */
  readonly group: string;
  readonly voices: Voice[];
}

/** Reads the sound effects of one text file. `docs/sound.md` gives the format. */
export function readSounds(file: TextFile): Sound[] {
  const errors: FileError[] = [];
  const headings = new Map<Sound, Line>();
  let latest: Sound | undefined;

  readLines(file, errors, (line) => {
    const keyword = line.choice("keyword", ["sound", ...WAVES]);

    if (keyword === "sound") {
      latest = readHeading(line, [...headings.keys()]);
      headings.set(latest, line);
    } else {
      const voice = readVoice(line, keyword);
      (latest ?? line.fail('expected "sound" and a name before the first voice')).voices.push(voice);
    }
  });
  throwIfAny(errors);

  const empty = [...headings].filter(([sound]) => sound.voices.length === 0);
  throwIfAny(empty.map(([, line]) => line.error("this sound has no voices")));
  return [...headings.keys()];
}

/** From the start of its sound to the end of its last note. */
export function voiceSeconds({ at, every, pitches, attack, hold, fade }: Voice): number {
  return at + every * (pitches.length - 1) + attack + hold + fade;
}

function readHeading(line: Line, others: readonly Sound[]): Sound {
  const name = `${fileStem(line.path)}.${line.word("the sound's name").toLowerCase()}`;
  if (others.some((other) => other.name === name)) line.fail(`there is already a sound ${quote(name)}`);

  let group = name;
  if (line.peek().toLowerCase() === "in") {
    line.word("keyword");
    group = line.word("the group's name").toLowerCase();
  }
  return { name, group, voices: [], ...readSettings(line, SOUND_SETTINGS) };
}

function readVoice(line: Line, wave: Wave): Voice {
  const pitches = [readPitch(line)];
  while (/\d/.test(line.peek())) pitches.push(readPitch(line));

  const voice = { wave, pitches, ...readSettings(line, VOICE_SETTINGS) };
  if (voice.tremolo && !voice.repeat) line.fail('"tremolo" needs "repeat", which gives its period');
  if (voiceSeconds(voice) > LONGEST_VOICE_SECONDS)
    line.fail(`a voice must end within ${LONGEST_VOICE_SECONDS} seconds`);
  return voice;
}

function readPitch(line: Line): number {
  const note = noteNumber(line.peek());
  if (note === null) return line.number("the pitch", { min: LOWEST_HZ, max: HIGHEST_HZ });

  const word = line.word("the pitch");
  return hertz(note) <= HIGHEST_HZ ? hertz(note) : line.fail(`${quote(word)} is too high`);
}
