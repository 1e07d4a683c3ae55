import { nextTask } from "../next-task";
import type { Sound } from "./formats/sound-text";
import type { Track } from "./formats/track";
import { SAMPLE_RATE, type Samples } from "./synth/signal";

/** A whole track is 15 MB, and copying it in one go would hold up several frames. */
const SAMPLES_AT_ONCE: number = 8 * SAMPLE_RATE;

/** Turns effects and tracks into buffers on another thread, so that no frame waits for a sound. */
export class SynthWorker {
  private readonly worker = new Worker(new URL("./synth/worker.ts", import.meta.url), { type: "module" });
  private readonly waiting: ((channels: Samples[]) => void)[] = [];

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Samples[]>): void => this.waiting.shift()?.(data);
  }

  async record(job: Sound | Track): Promise<AudioBuffer> {
    this.worker.postMessage(job);
    const channels = await new Promise<Samples[]>((resolve) => this.waiting.push(resolve));

    const length = channels[0]?.length ?? 1;
    const buffer = new AudioBuffer({ length, numberOfChannels: channels.length, sampleRate: SAMPLE_RATE });
    for (let start = 0; start < length; start += SAMPLES_AT_ONCE) {
      if (start > 0) await nextTask();
      for (const [index, samples] of channels.entries())
        buffer.copyToChannel(samples.subarray(start, start + SAMPLES_AT_ONCE), index, start);
    }
    return buffer;
  }

  close(): void {
    this.worker.terminate();
  }
}
