import type { FileError } from "../formats/errors";
import { nextTask } from "../next-task";
import { Mixer, type PlayOptions, type Volumes } from "./mixer";
import { SoundBank, type SoundFiles } from "./sound-bank";
import { SAMPLE_RATE } from "./synth/signal";

/** Browsers differ in which of these lets sound start. */
const GESTURES: readonly string[] = ["keydown", "pointerdown", "pointerup", "touchend", "click"];
/** The device takes a moment to wake. An effect may be this late, so that the press which wakes it is heard. */
const WAKING_MS = 150;

/** All that the scenes know of sound. It keeps quiet until the browser allows it, and while the tab is hidden. */
export class AudioPlayer {
  /** Missing until `prepare`, and for good in a browser that has Web Audio turned off. */
  private output:
    | { readonly library: SoundBank; readonly context: AudioContext; readonly mixer: Mixer }
    | undefined;
  private volumes: Volumes = { master: 1, music: 1, effects: 1 };
  /** A new object for each change of track, so that a recording which arrives late can tell that it is stale. */
  private wanted: { readonly track: string | null; isOrdered: boolean } = { track: null, isOrdered: false };

  constructor(private readonly files: SoundFiles) {
    for (const gesture of GESTURES) addEventListener(gesture, () => this.unlock(), { capture: true });
    document.addEventListener("visibilitychange", () => {
      // After an app switch iOS can report a running context whose clock stands still, until it is suspended.
      this.output?.context.suspend().then(
        () => this.unlock(),
        () => undefined,
      );
    });
  }

  /** Opens the sound device and starts recording the effects. Both take time, so the page picks the moment. */
  prepare(): void {
    if (typeof AudioContext === "undefined") return;

    const context = new AudioContext({ sampleRate: SAMPLE_RATE });
    context.addEventListener("statechange", () => this.startWantedTrack());
    this.output = { library: new SoundBank(this.files), context, mixer: new Mixer(context) };
    this.output.mixer.setVolumes(this.volumes);
    this.unlock();
    void this.startWantedTrack();
  }

  /** Takes up the files as they are now. The track that is playing starts again if it may have changed. */
  reload(): void {
    const { track } = this.wanted;
    if (!this.output?.library.update(this.files).some((changed) => changed === track)) return;
    this.music(null);
    this.music(track);
  }

  /** What the last `reload` could not read. */
  get errors(): readonly FileError[] {
    return this.output?.library.errors ?? [];
  }

  /** The browser has not allowed sound yet. */
  get isLocked(): boolean {
    return this.output !== undefined && !this.liveMixer();
  }

  get sounding(): { effects: number; tracks: number } {
    return this.output?.mixer.sounding ?? { effects: 0, tracks: 0 };
  }

  /** An effect that cannot sound now is dropped. */
  play(name: string, how?: PlayOptions): void {
    if (!this.output) return;
    const { sound, buffer } = this.output.library.effects.get(name) ?? {};
    if (!sound) console.error(`There is no sound "${name}" in assets/sounds.`);
    if (!sound || !buffer) return;

    const mixer = this.liveMixer();
    if (mixer) {
      mixer.playEffect(sound, buffer, how);
      return;
    }

    // A pad's button unlocks sound too, but sends no event.
    const deadline = performance.now() + WAKING_MS;
    this.unlock()?.then(
      () => performance.now() < deadline && this.liveMixer()?.playEffect(sound, buffer, how),
    );
  }

  /** May be called every frame: the same track goes on, and a sting that has ended stays ended. */
  music(track: string | null): void {
    if (track === this.wanted.track) return;
    if (track !== null && this.output?.library.tracks.has(track) === false) {
      console.error(`There is no track "${track}" in assets/music.`);
    }

    this.wanted = { track, isOrdered: false };
    this.output?.mixer.stopTracks();
    this.startWantedTrack();
  }

  silence(): void {
    this.output?.mixer.silence();
    this.music(null);
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.output?.mixer.setVolumes(volumes);
  }

  private liveMixer(): Mixer | undefined {
    return this.output?.context.state === "running" ? this.output.mixer : undefined;
  }

  /** Returns nothing if there is no need to ask the browser, or no use. */
  private unlock(): Promise<void> | undefined {
    // Asking before the first gesture only earns a warning in the console.
    if (this.liveMixer() || document.hidden || navigator.userActivation?.hasBeenActive === false)
      return undefined;

    // With no sound device this fails, and the game plays on in silence.
    return this.output?.context.resume().catch(() => undefined);
  }

  private async startWantedTrack(): Promise<void> {
    const { wanted } = this;
    const mixer = this.liveMixer();
    if (!mixer || wanted.track === null || wanted.isOrdered) return;

    wanted.isOrdered = true;
    // The frame that asks for a track is most often a scene's first, and has enough to do without reading it.
    await nextTask();
    if (wanted !== this.wanted) return;

    const recording = await this.output?.library.recording(wanted.track);
    if (recording && wanted === this.wanted) mixer.playTrack(recording.buffer, recording.loops);
  }
}
