import type { Chord } from "./chord";
import type { Ranges, Settings } from "./settings";
import type { Sound } from "./sound-text";

export const PART_WAVES = ["sine", "triangle", "saw", "pulse"] as const;
export type PartWave = (typeof PART_WAVES)[number];

type EnvelopeSetting = "attack" | "decay" | "sustain" | "release";
type ToneSetting = "duty" | "lowpass" | "sweep" | "detune" | "vibrato" | "fm" | "ratio";
type MixSetting = "level" | "pan" | "spread" | "echo";
type PartSetting = EnvelopeSetting | ToneSetting | MixSetting;

export const PART_SETTINGS: Ranges<PartSetting> = {
  attack: [0.005, 0.001, 2],
  decay: [0.2, 0.01, 4],
  sustain: [0.7, 0, 1],
  release: [0.08, 0.01, 2],
  duty: [0.5, 0.05, 0.95],
  lowpass: [2500, 50, 12_000],
  sweep: [0, 0, 5],
  detune: [0, 0, 50],
  vibrato: [0, 0, 100],
  fm: [0, 0, 8],
  ratio: [2, 0.5, 16],
  level: [1, 0.01, 4],
  pan: [0, -1, 1],
  spread: [0, 0, 1],
  echo: [0, 0, 1],
};

/** An instrument. */
export interface Part extends Settings<PartSetting> {
  readonly wave: PartWave;
  /** The lowest note that it takes from a chord. */
  readonly floor: number;
}

/** Times are in steps, which are sixteenth notes, from the start of the section. */
export interface Note {
  readonly part: Part;
  readonly pitch: number;
  readonly start: number;
  readonly length: number;
}

export interface Hit {
  readonly drum: Sound;
  readonly start: number;
  readonly strength: number;
}

export interface Section {
  /** The chord of every step, so its length is the section's. */
  readonly harmony: readonly Chord[];
  readonly notes: readonly Note[];
  readonly hits: readonly Hit[];
}

export interface Track {
  /** Quarter notes a minute. */
  readonly tempo: number;
  /** How late every second step comes, as a share of a step. */
  readonly swing: number;
  readonly loops: boolean;
  readonly order: readonly Section[];
}
