import { fileStem } from "../formats/level-format";
import { readTrack } from "./formats/music-text";
import { readSounds, type Sound } from "./formats/sound-text";
import { Mixer, type PlayOptions, type Volumes } from "./mixer";
import type { Recording, SoundFiles } from "./sound-bank";
import { SynthWorker } from "./synth-worker";

/** What every audio encoder takes. */
export const SOUNDTRACK_FORMAT = { sampleRate: 48_000, numberOfChannels: 2 } as const;
/** Each piece is mixed from this many seconds before its start, to take in the effects that are still sounding. */
const LEAD_IN = 5;

interface EffectEntry {
  readonly time: number;
  readonly effect: string;
  readonly options: PlayOptions;
}

interface TrackEntry {
  readonly time: number;
  readonly track: string | null;
}

/** Notes what sounds when, and mixes that offline a piece at a time, so that any length takes the same memory. */
export class Soundtrack {
  private readonly synth = new SynthWorker();
  private readonly sounds: readonly Sound[];
  private readonly effectBuffers = new Map<Sound, AudioBuffer>();
  private readonly recordings = new WeakMap<TrackEntry, Recording>();
  /** In the order of their times. */
  private entries: (EffectEntry | TrackEntry)[] = [];
  private track: string | null = null;
  private mixedUntil = 0;

  constructor(
    private readonly files: SoundFiles,
    private readonly volumes: Volumes,
  ) {
    this.sounds = files.sounds.flatMap((file) => readSounds(file));
  }

  play(time: number, effect: string, options: PlayOptions): void {
    // Drawn now, so that an effect which spans two pieces has one pitch.
    this.entries.push({ time, effect, options: { variation: 2 * Math.random() - 1, ...options } });
  }

  music(time: number, track: string | null): void {
    if (track !== this.track) this.entries.push({ time, track });
    this.track = track;
  }

  /** The sound from the end of the last piece up to this time. */
  async mixUntil(end: number): Promise<AudioBuffer> {
    const { sampleRate } = SOUNDTRACK_FORMAT;
    const start = Math.max(0, this.mixedUntil - LEAD_IN);
    const sampleAt = (time: number): number => Math.round((time - start) * sampleRate);

    const openingTrack = this.entries.findLast((entry) => "track" in entry && entry.time < start);
    this.entries = this.entries.filter((entry) => entry.time >= start || entry === openingTrack);

    let now = 0;
    const context = new OfflineAudioContext({ ...SOUNDTRACK_FORMAT, length: sampleAt(end) });
    const mixer = new Mixer(context, () => now);
    mixer.setVolumes(this.volumes);
    for (const entry of this.entries) {
      now = Math.max(0, entry.time - start);
      if ("effect" in entry) await this.mixEffect(mixer, entry);
      else await this.mixTrack(mixer, entry, Math.max(0, start - entry.time));
    }

    const piece = tailOf(await context.startRendering(), sampleAt(this.mixedUntil));
    this.mixedUntil = end;
    return piece;
  }

  close(): void {
    this.synth.close();
  }

  private async mixEffect(mixer: Mixer, { effect, options }: EffectEntry): Promise<void> {
    const sound = this.sounds.find(({ name }) => name === effect);
    if (!sound) throw new Error(`There is no sound "${effect}" in assets/sounds`);

    const buffer = this.effectBuffers.get(sound) ?? (await this.synth.record(sound));
    this.effectBuffers.set(sound, buffer);
    mixer.playEffect(sound, buffer, options);
  }

  private async mixTrack(mixer: Mixer, entry: TrackEntry, elapsed: number): Promise<void> {
    if (entry.track === null) return mixer.stopTracks();

    const recording = this.recordings.get(entry) ?? (await this.record(entry.track));
    this.recordings.set(entry, recording);
    mixer.playTrack(recording.buffer, recording.loops, elapsed);
  }

  private async record(name: string): Promise<Recording> {
    const file = this.files.music.find(({ path }) => fileStem(path) === name);
    if (!file) throw new Error(`There is no track "${name}" in assets/music`);

    const track = readTrack(file, this.sounds);
    return { buffer: await this.synth.record(track), loops: track.loops };
  }
}

function tailOf(buffer: AudioBuffer, firstSample: number): AudioBuffer {
  const tail = new AudioBuffer({ ...SOUNDTRACK_FORMAT, length: buffer.length - firstSample });
  for (let channel = 0; channel < tail.numberOfChannels; channel++)
    tail.copyToChannel(buffer.getChannelData(channel).subarray(firstSample), channel);
  return tail;
}
