import { Library, type SoundFiles } from "./library";
import { type Delivery, Mixer, type Volumes } from "./mixer";
import { SAMPLE_RATE } from "./synth/signal";

/** Browsers differ in which of these lets sound start. */
const GESTURES: readonly string[] = ["keydown", "pointerdown", "pointerup", "touchend", "click"];

/** All that the scenes know of sound. It keeps quiet until the browser allows it, and while the tab is hidden. */
export class Speaker {
  private readonly library: Library;
  private output: { readonly context: AudioContext; readonly mixer: Mixer } | undefined;
  private volumes: Volumes = { master: 1, music: 1, effects: 1 };
  /** A new object for each change of track, so that a recording which arrives late can tell that it is stale. */
  private wanted: { readonly track: string | null; isOrdered: boolean } = { track: null, isOrdered: false };

  constructor(files: SoundFiles) {
    this.library = new Library(files);

    for (const gesture of GESTURES) addEventListener(gesture, () => this.unlock(), { capture: true });
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.output?.context.suspend();
      else this.unlock();
    });
  }

  get sounding(): { effects: number; tracks: number } {
    return this.output?.mixer.sounding ?? { effects: 0, tracks: 0 };
  }

  /** An effect that cannot sound now is dropped. */
  play(name: string, how?: Delivery): void {
    const effect = this.library.effects.get(name);
    if (!effect) console.error(`There is no sound "${name}" in assets/sounds.`);

    // A pad's button unlocks sound too, but sends no event.
    this.unlock();
    if (effect?.buffer) this.liveMixer()?.playEffect(effect.sound, effect.buffer, how);
  }

  /** May be called every frame: the same track goes on, and a sting that has ended stays ended. */
  music(track: string | null): void {
    if (track === this.wanted.track) return;
    if (track !== null && !this.library.tracks.has(track))
      console.error(`There is no track "${track}" in assets/music.`);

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

  private unlock(): void {
    // Asking before the first gesture only earns a warning in the console.
    if (this.liveMixer() || document.hidden || navigator.userActivation?.hasBeenActive === false) return;

    if (!this.output) {
      const context = new AudioContext({ sampleRate: SAMPLE_RATE });
      context.onstatechange = (): Promise<void> => this.startWantedTrack();
      this.output = { context, mixer: new Mixer(context) };
      this.output.mixer.setVolumes(this.volumes);
    }
    // With no sound device this fails, and the game plays on in silence.
    this.output.context.resume().catch(() => undefined);
  }

  private async startWantedTrack(): Promise<void> {
    const { wanted } = this;
    const mixer = this.liveMixer();
    if (!mixer || wanted.track === null || wanted.isOrdered) return;

    wanted.isOrdered = true;
    const recording = await this.library.recording(wanted.track);
    if (recording && wanted === this.wanted) mixer.playTrack(recording.buffer, recording.loops);
  }
}
