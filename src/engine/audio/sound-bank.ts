import { AssetCache } from "../formats/asset-cache";
import { collectErrors, describeError, type FileError, type TextFile } from "../formats/errors";
import { fileStem, type LevelFiles } from "../formats/level-format";
import { readTrack } from "./formats/music-text";
import { readSounds, type Sound } from "./formats/sound-text";
import { SynthWorker } from "./synth-worker";

export interface SoundFiles {
  readonly sounds: readonly TextFile[];
  readonly music: readonly TextFile[];
}

export interface Recording {
  readonly buffer: AudioBuffer;
  readonly loops: boolean;
}

/** A minute of music takes 15 MB. Three cover a level, its boss and the sting that a retry comes back from. */
const TRACKS_KEPT = 3;

/** Every effect and track by name. Effects are all recorded from the start, and tracks when they are asked for. */
export class SoundBank {
  /** One each, so that the first track does not wait behind all the effects. */
  private readonly studios = { effects: new SynthWorker(), music: new SynthWorker() };
  private readonly soundFiles = new AssetCache(
    (path) => path,
    ([file]: LevelFiles) => readSounds(file),
  );
  private sounds: readonly Sound[] = [];
  /** The one asked for last comes last. */
  private readonly recordings = new Map<string, Promise<Recording>>();
  /** An effect has no buffer until it has been recorded. */
  readonly effects = new Map<string, { readonly sound: Sound; buffer?: AudioBuffer }>();
  tracks: ReadonlyMap<string, TextFile>;
  /** Of the files as they were at the last `update`. */
  errors: readonly FileError[] = [];

  constructor(files: SoundFiles) {
    this.tracks = new Map(files.music.map((file) => [fileStem(file.path), file]));
    this.recordEffects(files.sounds);
    for (const error of this.soundFiles.errors) console.error(describeError(error));
  }

  /** Takes up edited files, keeping the last good version of a broken one. Returns the tracks that may sound new. */
  update(files: SoundFiles): string[] {
    const areSoundsNew = this.recordEffects(files.sounds);
    const errors = [...this.soundFiles.errors];
    const tracks = new Map(this.tracks);

    for (const file of files.music) {
      const isNew = file.text !== tracks.get(fileStem(file.path))?.text;
      if (isNew && collectErrors(errors, () => readTrack(file, this.sounds)))
        tracks.set(fileStem(file.path), file);
    }

    const changed = [...tracks].filter(([name, file]) => areSoundsNew || file !== this.tracks.get(name));
    for (const [name] of changed) this.recordings.delete(name);
    this.tracks = tracks;
    this.errors = errors;
    return changed.map(([name]) => name);
  }

  /** Only those whose file has changed. True if there were any. */
  private recordEffects(files: readonly TextFile[]): boolean {
    this.soundFiles.update(files);
    const before = new Set(this.sounds);
    this.sounds = [...this.soundFiles.items.values()].flat();
    const fresh = this.sounds.filter((sound) => !before.has(sound));

    for (const sound of fresh) {
      this.effects.set(sound.name, { ...this.effects.get(sound.name), sound });
      this.studios.effects.record(sound).then((buffer) => this.effects.set(sound.name, { sound, buffer }));
    }
    return fresh.length > 0;
  }

  /** Nothing, if there is no such track or its file has a fault. */
  recording(name: string): Promise<Recording> | undefined {
    const recording = this.recordings.get(name) ?? this.record(name);
    this.recordings.delete(name);
    if (recording) this.recordings.set(name, recording);

    for (const old of [...this.recordings.keys()].slice(0, -TRACKS_KEPT)) this.recordings.delete(old);
    return recording;
  }

  private record(name: string): Promise<Recording> | undefined {
    const file = this.tracks.get(name);
    const track = file && reportingErrors(() => readTrack(file, this.sounds));
    return track && this.studios.music.record(track).then((buffer) => ({ buffer, loops: track.loops }));
  }
}

/** A broken file costs its own sounds, and never the game. */
function reportingErrors<T>(read: () => T): T | undefined {
  const errors: FileError[] = [];
  const result = collectErrors(errors, read);
  for (const error of errors) console.error(describeError(error));
  return result;
}
