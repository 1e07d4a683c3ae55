import { hertz } from "../formats/pitch";
import type { Part, PartWave } from "../formats/track";
import { filter, SAMPLE_RATE, type Samples, silence } from "./signal";

const TURN: number = 2 * Math.PI;
const VIBRATO_HZ = 5.5;
/** Like a singer, a part starts each note straight, and reaches its full vibrato after this long. */
const VIBRATO_SECONDS = 0.45;
/** Vibrato and the depth of FM are worked out once in this many samples. */
const CONTROL_INTERVAL = 16;

/** One note of a part, held for `seconds` and then released. */
export function renderNote(part: Part, pitch: number, seconds: number): Samples {
  const note = silence(seconds + part.release);
  for (const cents of part.detune ? [-part.detune, part.detune] : [0])
    addOscillator(note, part, pitch + cents / 100);

  filter(note, "low", (time) => part.lowpass * 2 ** (part.sweep * Math.exp(-time / part.decay)));
  applyEnvelope(note, part, seconds);
  return note;
}

function addOscillator(note: Samples, part: Part, pitch: number): void {
  const { wave, duty, vibrato, fm, ratio, decay } = part;
  // Notes that all began their cycle together would add up to a spike.
  let cycles = pitch * Math.SQRT2;
  let stride = 0;
  let bend = 0;

  for (let i = 0; i < note.length; i++) {
    if (i % CONTROL_INTERVAL === 0) {
      const time = i / SAMPLE_RATE;
      const cents = vibrato * Math.min(1, time / VIBRATO_SECONDS) ** 2 * Math.sin(TURN * VIBRATO_HZ * time);
      stride = hertz(pitch + cents / 100) / SAMPLE_RATE;
      bend = (fm / TURN) * Math.exp(-time / decay);
    }

    const phase = fm ? cycles + bend * Math.sin(TURN * ratio * cycles) : cycles;
    note[i] = (note[i] ?? 0) + waveAt(wave, phase - Math.floor(phase), stride, duty);
    cycles += stride;
  }
}

function waveAt(wave: PartWave, phase: number, stride: number, duty: number): number {
  if (wave === "sine") return Math.sin(TURN * phase);
  if (wave === "triangle") return 1 - 4 * Math.abs(phase - 0.25 - Math.round(phase - 0.25));
  if (wave === "saw") return saw(phase, stride);
  // The difference of two saws is a pulse that is centred on zero at any width.
  return saw(phase, stride) - saw(phase + duty - Math.floor(phase + duty), stride);
}

/** Rounding the jump over two samples (PolyBLEP) stops high notes from aliasing into a harsh whistle. */
function saw(phase: number, stride: number): number {
  const ramp = 2 * phase - 1;
  if (phase < stride) return ramp + (1 - phase / stride) ** 2;
  if (phase > 1 - stride) return ramp - (1 - (1 - phase) / stride) ** 2;
  return ramp;
}

function applyEnvelope(note: Samples, { attack, decay, sustain, release }: Part, seconds: number): void {
  const decayPerSample = Math.exp(-1 / (decay * SAMPLE_RATE));
  let excess = 1 - sustain;

  for (let i = 0; i < note.length; i++) {
    const time = i / SAMPLE_RATE;
    const left = Math.min(1, 1 - (time - seconds) / release);
    note[i] = (note[i] ?? 0) * Math.min(1, time / attack) * (sustain + excess) * left * left;
    excess *= decayPerSample;
  }
}
