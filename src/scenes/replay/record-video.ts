import { soundFiles } from "#content/sound-files";
import type { Volumes } from "#engine/audio/mixer";
import { Soundtrack } from "#engine/audio/soundtrack";
import { seconds, TICKS_PER_SECOND } from "#engine/model/units";
import { nextTask } from "#engine/next-task";
import { wishUpright } from "#engine/render/scale";
import { EFFECTS_VOLUME, MUSIC_VOLUME } from "#storage/settings";
import { formatClock } from "#ui/format";
import { type ActivityHost, AFTERMATH_MS, hasLostPicture } from "../gameplay/activity";
import { musicOf, soundsOf } from "../gameplay/sound-events";
import { type Span, TICK_MS } from "./playback";
import { VideoFile } from "./video-file";

/** The sound is mixed and encoded after each so many frames. */
const FRAMES_PER_PIECE: number = seconds(5);
/** The usual balance, whatever the player has muted or turned down. */
const VOLUMES: Volumes = {
  master: 1,
  music: MUSIC_VOLUME.initial / 100,
  effects: EFFECTS_VOLUME.initial / 100,
};

/** Runs a part of the host's replay at one tick a frame, as fast as that can be encoded, and returns the file. */
export function recordVideo(
  host: ActivityHost,
  part: Span,
  onProgress: (fraction: number) => void,
  signal: AbortSignal,
): Promise<File> {
  const name = `farside-${host.match.request.game.id}-${formatClock(part.from).replace(":", "m")}s`;

  const record = async (video: VideoFile): Promise<File> => {
    const soundtrack = new Soundtrack(soundFiles, VOLUMES);
    const recording = new AbortController();
    // A video is always of the usual stage.
    wishUpright(host.scene.scale, null, recording.signal);
    try {
      await video.start();
      await writeFrames({ host, video, soundtrack, signal }, part, onProgress);
      const file = await video.finish(name);
      signal.throwIfAborted();
      return file;
    } catch (error) {
      await video.cancel();
      throw error;
    } finally {
      soundtrack.close();
      recording.abort();
    }
  };
  // A browser does not freeze a hidden tab that holds a lock.
  return VideoFile.create().then((video) =>
    navigator.locks.request("farside-arcade-video", { mode: "shared" }, () => record(video)),
  );
}

interface Job {
  readonly host: ActivityHost;
  readonly video: VideoFile;
  readonly soundtrack: Soundtrack;
  readonly signal: AbortSignal;
}

async function writeFrames(
  job: Job,
  { from, to }: Span,
  onProgress: (fraction: number) => void,
): Promise<void> {
  const { host, video, soundtrack, signal } = job;
  const { scene, match, view } = host;
  const aftermath = to === match.original?.model.state.tick ? Math.round(AFTERMATH_MS / TICK_MS) : 0;
  const frames = to - from + aftermath;

  signal.throwIfAborted();
  match.seek(from);
  view.clearEffects();

  for (let frame = 0; frame < frames; frame++) {
    signal.throwIfAborted();
    if (hasLostPicture(scene)) throw new Error("the browser took the picture away");

    const time = frame / TICKS_PER_SECOND;
    const events = match.advance(TICK_MS);
    view.advance(TICK_MS, events);
    view.renderNow();
    soundtrack.music(time, musicOf(match));
    for (const [name, how] of soundsOf(events, match)) soundtrack.play(time, name, how);
    await video.addFrame(scene.game.canvas, time);

    const done = frame + 1;
    if (done % FRAMES_PER_PIECE === 0 || done === frames)
      await video.addSound(await soundtrack.mixUntil(done / TICKS_PER_SECOND));
    onProgress(done / frames);
    await nextTask();
  }
}
