// The synthesiser's thread. It answers each job with its channels, in the order asked.

import type { Sound } from "../formats/sound-text";
import type { Track } from "../formats/track";
import { renderSound } from "./render-sound";
import { renderTrack } from "./render-track";

self.onmessage = ({ data: job }: MessageEvent<Sound | Track>): void => {
  const channels = "voices" in job ? [renderSound(job)] : renderTrack(job);
  self.postMessage(channels, { transfer: channels.map(({ buffer }) => buffer) });
};
