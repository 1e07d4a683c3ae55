// Loudness in LUFS, after ITU-R BS.1770: the mean power, weighted as the ear weights it.

import { SAMPLE_RATE, sampleCount } from "#engine/audio/synth/signal";

const MOMENT = sampleCount(0.4);
const HOP = MOMENT / 4;

/** A second-order filter about `hertz`, with a gain for what lies below, at and above that. */
function weigh(samples: Float32Array, hertz: number, quality: number, [low, middle, high]: number[]) {
  const k = Math.tan((Math.PI * hertz) / SAMPLE_RATE);
  const taps = (below: number, at: number, above: number) =>
    [
      above + (at * k) / quality + below * k * k,
      2 * (below * k * k - above),
      above - (at * k) / quality + below * k * k,
    ].map((tap) => tap / (1 + k / quality + k * k));
  const [b0, b1, b2] = taps(low, middle, high);
  const [, a1, a2] = taps(1, 1, 1);

  let [first, second] = [0, 0];
  for (let i = 0; i < samples.length; i++) {
    const sample = samples[i];
    samples[i] = b0 * sample + first;
    first = b1 * sample - a1 * samples[i] + second;
    second = b2 * sample - a2 * samples[i];
  }
}

/** The power of each 400 ms, a tenth of a second apart, with silence after the end. */
function momentsOf(channels: Float32Array[]) {
  const hops = new Float64Array(Math.ceil(channels[0].length / HOP));
  for (const channel of channels) {
    const heard = channel.slice();
    // The head lifts the treble by 4 dB, and the ear makes little of deep bass.
    weigh(heard, 1682, Math.SQRT1_2, [1, 1.259, 1.585]);
    weigh(heard, 38.1, 0.5, [0, 0, 1]);
    for (let i = 0; i < heard.length; i++) hops[Math.floor(i / HOP)] += heard[i] * heard[i];
  }
  return hops.map((_, at) => sumOf(hops.subarray(at, at + MOMENT / HOP)) / MOMENT);
}

const sumOf = (figures: Float64Array) => figures.reduce((sum, figure) => sum + figure, 0);
const meanOf = (figures: Float64Array) => sumOf(figures) / figures.length;
const lufsOf = (power: number) => 10 * Math.log10(power) - 0.691;

/** Of the whole, without its pauses (`integrated`), and of its loudest 400 ms (`loudest`). */
export function loudness(...channels: Float32Array[]) {
  const moments = momentsOf(channels);
  const gate = meanOf(moments) / 10;
  return {
    integrated: lufsOf(meanOf(moments.filter((power) => power > gate))),
    loudest: lufsOf(Math.max(...moments)),
  };
}
