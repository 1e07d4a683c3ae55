// Runs in the page of audio.spec.ts: the sound system with no game around it.

import { soundFiles } from "#content/sound-files";
import { AudioPlayer } from "#engine/audio/audio-player";
import { Mixer } from "#engine/audio/mixer";
import { SoundBank } from "#engine/audio/sound-bank";
import { SOUNDTRACK_FORMAT, Soundtrack } from "#engine/audio/soundtrack";
import { peakOf, SAMPLE_RATE } from "#engine/audio/synth/signal";

const LONG_SOUNDS = ["a in enemy-shot", "b in enemy-shot", "alone"]
  .map((heading) => `sound ${heading}\nsine 440 hold 3 fade 1.9`)
  .join("\n");

const contexts: AudioContext[] = [];
let loopsPlaying = 0;

if (window.AudioContext) {
  window.AudioContext = class extends AudioContext {
    constructor(options?: AudioContextOptions) {
      super(options);
      contexts.push(this);
    }
  };

  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...timing) {
    loopsPlaying += Number(this.loop);
    this.addEventListener("ended", () => {
      loopsPlaying -= Number(this.loop);
    });
    start.apply(this, timing);
  };
}

const drums = soundFiles.sounds.filter(({ path }) => path.endsWith("/drums.txt"));
const audio = new AudioPlayer({ ...soundFiles, sounds: [{ path: "test.txt", text: LONG_SOUNDS }, ...drums] });
audio.prepare();

/** The peak of each track alone, and under the loudest effects all at once, at every volume's maximum. */
async function measurePeaks() {
  const library = new SoundBank(soundFiles);
  const effects = () => [...library.effects.values()];
  while (effects().some(({ buffer }) => !buffer)) await new Promise(requestAnimationFrame);
  const loudestLast = effects().sort((a, b) => a.sound.volume - b.sound.volume);

  const peaks = [];
  for (const name of library.tracks.keys()) {
    const { buffer } = (await library.recording(name)) ?? {};
    if (!buffer) throw new Error(`${name} has a fault`);

    const alone = await measureMix(buffer.length, (mixer) => mixer.playTrack(buffer, false));
    const piled = await measureMix(2 * SAMPLE_RATE, (mixer) => {
      mixer.playTrack(buffer, false);
      for (const effect of loudestLast)
        mixer.playEffect(effect.sound, effect.buffer as AudioBuffer, { volume: 2, pan: 1, variation: 0 });
    });
    peaks.push({ name, alone, piled });
  }
  return peaks;
}

async function measureMix(length: number, play: (mixer: Mixer) => void) {
  const context = new OfflineAudioContext(2, length, SAMPLE_RATE);
  play(new Mixer(context));
  const mix = await context.startRendering();
  const [left, right] = [mix.getChannelData(0), mix.getChannelData(1)];
  return {
    peak: Math.max(peakOf(left), peakOf(right)),
    flattened: right.filter((sample) => Math.abs(sample) > 0.94).length,
  };
}

function measureMenu(volumes: Parameters<Mixer["setVolumes"]>[0]) {
  return new SoundBank({ ...soundFiles, sounds: drums }).recording("menu")?.then(({ buffer }) =>
    measureMix(SAMPLE_RATE, (mixer) => {
      mixer.setVolumes(volumes);
      mixer.playTrack(buffer, true);
    }),
  );
}

/** An effect, music, and an effect that sounds across the sixth second, mixed up to each of `ends` in turn. */
async function mixSoundtrack(ends: number[]) {
  const soundtrack = new Soundtrack(soundFiles, { master: 1, music: 1, effects: 1 });
  soundtrack.play(0.25, "common.select", {});
  soundtrack.music(0.5, "menu");
  soundtrack.play(5.9, "common.logo", {});

  const pieces = [];
  for (const end of ends) pieces.push([...(await soundtrack.mixUntil(end)).getChannelData(0)]);
  soundtrack.close();
  return pieces.flat();
}

async function measureSoundtrack() {
  const [whole, pieced] = [await mixSoundtrack([7]), await mixSoundtrack([3, 6, 7])];
  return {
    seconds: pieced.length / SOUNDTRACK_FORMAT.sampleRate,
    onset: pieced.findIndex((sample) => Math.abs(sample) > 0.01) / SOUNDTRACK_FORMAT.sampleRate,
    lastPeak: peakOf(Float32Array.from(pieced.slice(-4800))),
    difference: peakOf(Float32Array.from(pieced, (sample, at) => sample - whole[at])),
  };
}

const api = {
  audio,
  contexts,
  loopsPlaying: () => loopsPlaying,
  measurePeaks,
  measureMenu,
  measureSoundtrack,
};
Object.assign(window, { rig: api });
export type Rig = typeof api;

// Playwright's scripts count as gestures, so the page itself must ask while sound is still locked.
audio.music("menu");
audio.play("test.alone");
console.info(`running contexts: ${contexts.filter(({ state }) => state === "running").length}`);
