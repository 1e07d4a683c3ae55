import type { Sound } from "./formats/sound-text";

/** Each from 0 to 1. */
export interface Volumes {
  readonly master: number;
  readonly music: number;
  readonly effects: number;
}

export interface PlayOptions {
  /** These two multiply the sound's own. */
  readonly volume?: number;
  readonly pitch?: number;
  /** From -1 (left) to 1 (right). */
  readonly pan?: number;
  /** Where the pitch falls within the sound's `vary`, from -1 to 1. By default, anywhere. */
  readonly variation?: number;
}

interface Playing {
  readonly source: AudioBufferSourceNode;
  readonly fader: GainNode;
}

/** An effect's nodes. Making them is most of what a sound costs, so each is made ready when the last one ends. */
interface Channel extends Playing {
  readonly panner: StereoPannerNode;
}

interface Effect extends Playing {
  readonly sound: Sound;
  readonly startTime: number;
  readonly endTime: number;
}

/** Long enough not to click. */
const CUT_SECONDS = 0.03;
const TRACK_FADE_SECONDS = 0.5;
/** Two copies of a sound that start closer than this are only one louder copy. */
const SAME_MOMENT_SECONDS = 0.012;
const MOST_EFFECTS = 24;
const LIMITER: DynamicsCompressorOptions = {
  threshold: -6,
  knee: 3,
  ratio: 20,
  attack: 0.001,
  release: 0.15,
};
/** The browser's compressor adds gain of its own. This takes back enough to leave room for its overshoot. */
const TRIM = 0.8;
/** Straight up to 0.75, then bending to a ceiling, for the first instant of a peak that the limiter is too slow for. */
const CEILING: readonly number[] = [-0.95, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 0.95];

/** The graph that all sound passes through: effects and music, a limiter, the master volume. It also works offline. */
export class Mixer {
  private readonly buses: Readonly<Record<keyof Volumes, GainNode>>;
  /** Oldest first. */
  private effects: Effect[] = [];
  private readonly tracks = new Set<Playing>();
  private readonly readyChannels: Channel[];

  /** `now` gives the time at which each call takes effect. Offline, it lets a whole mix be laid out in advance. */
  constructor(
    private readonly context: BaseAudioContext,
    private readonly now: () => number = (): number => context.currentTime,
  ) {
    this.buses = {
      master: new GainNode(context),
      music: new GainNode(context),
      effects: new GainNode(context),
    };

    const limiter = new DynamicsCompressorNode(context, LIMITER);
    this.buses.music.connect(limiter);
    this.buses.effects.connect(limiter);
    limiter
      .connect(new GainNode(context, { gain: TRIM }))
      .connect(new WaveShaperNode(context, { curve: [...CEILING] }))
      .connect(this.buses.master)
      .connect(context.destination);
    this.readyChannels = Array.from({ length: MOST_EFFECTS }, () => this.newChannel());
  }

  /** What is fading out does not count. */
  get sounding(): { effects: number; tracks: number } {
    return { effects: this.effects.length, tracks: this.tracks.size };
  }

  setVolumes(volumes: Volumes): void {
    for (const bus of ["master", "music", "effects"] as const) this.buses[bus].gain.value = volumes[bus];
  }

  playEffect(sound: Sound, buffer: AudioBuffer, options: PlayOptions = {}): void {
    const { volume = 1, pitch = 1, pan = 0, variation = 2 * Math.random() - 1 } = options;
    const startTime = this.now();
    this.effects = this.effects.filter(({ endTime }) => endTime > startTime);

    const group = this.effects.filter((effect) => effect.sound.group === sound.group);
    if (group.some((effect) => effect.sound === sound && startTime - effect.startTime < SAME_MOMENT_SECONDS))
      return;

    this.makeRoom(group, sound.limit);
    this.makeRoom(this.effects, MOST_EFFECTS);

    const { source, fader, panner } = this.readyChannels.pop() ?? this.newChannel();
    fader.gain.value = volume;
    panner.pan.value = pan;
    source.buffer = buffer;
    const rate = pitch * (1 + sound.vary * variation);
    source.playbackRate.value = rate;
    source.start(startTime);
    this.effects.push({ source, fader, sound, startTime, endTime: startTime + buffer.duration / rate });
  }

  /** Begins as if the track had already played for `elapsed` seconds. */
  playTrack(buffer: AudioBuffer, loop: boolean, elapsed = 0): void {
    this.stopTracks(TRACK_FADE_SECONDS);

    const fader = new GainNode(this.context, { gain: 0 });
    fader.gain.setTargetAtTime(1, this.now(), CUT_SECONDS / 4);
    fader.connect(this.buses.music);

    const source = new AudioBufferSourceNode(this.context, { buffer, loop });
    source.connect(fader);
    source.start(this.now(), loop ? elapsed % buffer.duration : elapsed);

    const track = { source, fader };
    this.tracks.add(track);
    source.onended = (): void => {
      this.tracks.delete(track);
      fader.disconnect();
    };
  }

  stopTracks(seconds: number = TRACK_FADE_SECONDS): void {
    for (const track of this.tracks) this.fadeOut(track, seconds);
    this.tracks.clear();
  }

  silence(): void {
    this.stopTracks(CUT_SECONDS);
    this.makeRoom(this.effects, 1);
  }

  /** Cuts off the oldest of some effects, until one more would fit within the limit. */
  private makeRoom(effects: readonly Effect[], limit: number): void {
    for (const effect of effects.slice(0, Math.max(0, effects.length + 1 - limit))) {
      this.fadeOut(effect, CUT_SECONDS);
      this.forget(effect.source);
    }
  }

  private forget(source: AudioBufferSourceNode): void {
    this.effects = this.effects.filter((effect) => effect.source !== source);
  }

  private newChannel(): Channel {
    const fader = new GainNode(this.context);
    const panner = new StereoPannerNode(this.context);
    fader.connect(panner).connect(this.buses.effects);
    return this.withNewSource(fader, panner);
  }

  /** A source plays only once, but the nodes behind it serve for good. */
  private withNewSource(fader: GainNode, panner: StereoPannerNode): Channel {
    const source = new AudioBufferSourceNode(this.context);
    source.connect(fader);
    source.onended = (): void => {
      this.forget(source);
      fader.gain.cancelScheduledValues(0);
      // A burst takes extra channels, for the sounds that are fading out. Those are not kept.
      if (this.readyChannels.length < MOST_EFFECTS)
        this.readyChannels.push(this.withNewSource(fader, panner));
      else panner.disconnect();
    };
    return { source, fader, panner };
  }

  private fadeOut({ source, fader }: Playing, seconds: number): void {
    const now = this.now();
    // After five time constants, less than a hundredth is left.
    fader.gain.setTargetAtTime(0, now, seconds / 5);
    source.stop(now + seconds);
  }
}
