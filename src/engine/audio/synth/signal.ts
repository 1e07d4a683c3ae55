// What effects and music both do to samples.

/** Enough for every overtone that the arcade wants, at two thirds of the usual memory. */
export const SAMPLE_RATE = 32_000;

export type Samples = Float32Array<ArrayBuffer>;

/** Just under the flattest response's 1.41, for a hint of resonance. */
const DAMPING = 1.2;
/** A sweeping filter is retuned once in this many samples. */
const RETUNE_INTERVAL = 16;
const DEEP_BASS_HZ = 120;

export function sampleCount(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

export function silence(seconds: number): Samples {
  return new Float32Array(sampleCount(seconds));
}

/** A 12 dB per octave state-variable filter, in place. It stays stable however fast its cutoff moves. */
export function filter(samples: Samples, pass: "low" | "high", cutoffAt: (seconds: number) => number): void {
  const keepsLows = pass === "low";
  let gain = 0;
  let bandState = 0;
  let lowState = 0;

  for (let i = 0; i < samples.length; i++) {
    if (i % RETUNE_INTERVAL === 0)
      gain = Math.tan(Math.PI * Math.min(0.45, cutoffAt(i / SAMPLE_RATE) / SAMPLE_RATE));

    const high =
      ((samples[i] ?? 0) - (DAMPING + gain) * bandState - lowState) / (1 + gain * (DAMPING + gain));
    const band = gain * high + bandState;
    const low = gain * band + lowState;
    bandState = gain * high + band;
    lowState = gain * band + low;
    samples[i] = keepsLows ? low : high;
  }
}

/** Adds `source` to `target` from sample `start`. What runs past the end comes round to the beginning, as a loop needs. */
export function mixInto(target: Samples, source: Samples, start: number, gain: number): void {
  let to = start % target.length;
  for (let from = 0; from < source.length; from++) {
    target[to] = (target[to] ?? 0) + (source[from] ?? 0) * gain;
    if (++to === target.length) to = 0;
  }
}

export function amplify(samples: Samples, gain: number): void {
  for (let i = 0; i < samples.length; i++) samples[i] = (samples[i] ?? 0) * gain;
}

export function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i] ?? 0));
  return peak;
}

export function setPeak(samples: Samples, peak: number): void {
  amplify(samples, peak / (peakOf(samples) || 1));
}

/** The root mean square, without the deep bass that ears and small speakers make little of. */
export function loudnessOf(samples: Samples): number {
  const heard = samples.slice();
  filter(heard, "high", () => DEEP_BASS_HZ);

  let energy = 0;
  for (let i = 0; i < heard.length; i++) energy += (heard[i] ?? 0) ** 2;
  return Math.sqrt(energy / heard.length);
}
