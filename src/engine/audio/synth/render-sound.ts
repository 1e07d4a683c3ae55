import "./no-audio-context";
import { ZZFX } from "zzfx";
import { type Sound, type Voice, voiceSeconds, type Wave } from "../formats/sound-text";
import { filter, mixInto, SAMPLE_RATE, type Samples, sampleCount, setPeak, silence } from "./signal";

const ZZFX_SHAPES: Readonly<Record<Wave, number>> = { sine: 0, triangle: 1, saw: 2, noise: 4, pulse: 5 };
/** zzfx counts slides in steps of this many hertz per second. */
const ZZFX_SLIDE_UNIT = 500;
/** zzfx's noise is white at any high pitch. A noise voice's own pitch tunes a filter instead. */
const WHITE_NOISE_HZ = 5000;
const ECHO_GAINS: readonly number[] = [1, 0.3, 0.1, 0.03];

/** A sound's voices, mixed and scaled so that the peak is its `volume`. */
export function renderSound({ voices, echo, volume }: Sound): Samples {
  const seconds = Math.max(...voices.map(voiceSeconds));
  const gains = echo ? ECHO_GAINS : [1];
  const mix = silence(seconds + echo * (gains.length - 1));

  for (const voice of voices) {
    for (const [index, pitch] of voice.pitches.entries()) {
      const note = renderNote(voice, pitch);
      const start = voice.at + index * voice.every;
      for (const [bounce, gain] of gains.entries())
        mixInto(mix, note, sampleCount(start + bounce * echo), gain);
    }
  }

  setPeak(mix, volume);
  return mix;
}

function renderNote(voice: Voice, pitch: number): Samples {
  const { wave, attack, hold, fade } = voice;
  const period = voice.repeat || attack + hold + fade;
  const drop = pitch - (voice.to || pitch);
  const note =
    wave === "noise" ? oscillate(voice, WHITE_NOISE_HZ, 0, period) : oscillate(voice, pitch, drop, period);

  const glidingPitch = (seconds: number): number => pitch - drop + drop * (1 - ((seconds / period) % 1)) ** 2;
  filter(note, "low", wave === "noise" ? glidingPitch : (): number => voice.lowpass);
  filter(note, "high", () => voice.highpass);

  // zzfx fades in a straight line, which sounds like a knob being turned. Squared, it dies away.
  const fadeLength = sampleCount(fade);
  const shaped = note.map((sample, index) => sample * Math.min(1, (note.length - index) / fadeLength));
  setPeak(shaped, voice.level);
  return shaped;
}

/** The pitch falls by `drop` hertz in each `period`, fast at first and then levelling out. */
function oscillate(voice: Voice, frequency: number, drop: number, period: number): Samples {
  // In the order of zzfx's parameters.
  const parameters = {
    volume: 1,
    randomness: 0,
    frequency,
    attack: voice.attack,
    sustain: voice.hold,
    release: voice.fade,
    shape: ZZFX_SHAPES[voice.wave],
    shapeCurve: voice.wave === "pulse" ? 2 * voice.duty : 1,
    slide: (-2 * drop) / period / ZZFX_SLIDE_UNIT,
    deltaSlide: (2 * drop) / period ** 2 / ZZFX_SLIDE_UNIT,
    pitchJump: 0,
    pitchJumpTime: 0,
    repeatTime: voice.repeat,
    noise: voice.grit,
    modulation: 0,
    bitCrush: voice.crush / 100,
    delay: 0,
    sustainVolume: 1,
    decay: 0,
    tremolo: voice.tremolo / 2,
  };

  ZZFX.sampleRate = SAMPLE_RATE;
  return new Float32Array(ZZFX.buildSamples(...Object.values(parameters)));
}
