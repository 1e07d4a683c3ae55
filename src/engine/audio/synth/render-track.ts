import type { Sound } from "../formats/sound-text";
import type { Part, Track } from "../formats/track";
import { renderNote } from "./render-note";
import { renderSound } from "./render-sound";
import { amplify, filter, loudnessOf, mixInto, type Samples, sampleCount, silence } from "./signal";

export type Stereo = [left: Samples, right: Samples];

/** Every track is scaled to this, which leaves the effects on top. */
const LOUDNESS = 0.055;
const STEPS_PER_BEAT = 4;
/** Notes end this early, so that two of one pitch are heard as two. */
const BREATH_SECONDS = 0.015;
/** Room for the last notes of a track that does not loop to die away. */
const TAIL_SECONDS = 2.5;
/** Against a part at level 1. */
const DRUM_LEVEL = 3;
/** Echoes come a dotted eighth apart, and from each side in turn. */
const ECHO_STEPS = 3;
const ECHO_GAINS: readonly number[] = [1, 0.6, 0.3, 0.15];
const ECHO_LOWPASS_HZ = 2200;

/** A whole track. In a loop, the last notes and echoes ring on over the first, so it has no seam. */
export function renderTrack(track: Track): Stereo {
  const { stereo, echoes } = perform(track);

  filter(echoes, "low", () => ECHO_LOWPASS_HZ);
  for (const [index, gain] of ECHO_GAINS.entries()) {
    mixInto(stereo[index % 2 ? 1 : 0], echoes, sampleCount(secondsAt(track, ECHO_STEPS * (index + 1))), gain);
  }

  // A sting's tail is nearly silent, and would make the rest too loud.
  const end = echoes.length - (track.loops ? 0 : sampleCount(TAIL_SECONDS));
  const gain = LOUDNESS / (Math.max(...stereo.map((channel) => loudnessOf(channel.subarray(0, end)))) || 1);
  for (const channel of stereo) amplify(channel, gain);
  return stereo;
}

/** Returns the dry mix, and what the parts send to the echo. */
function perform(track: Track): { stereo: Stereo; echoes: Samples } {
  const steps = track.order.reduce((sum, { harmony }) => sum + harmony.length, 0);
  const echoes = silence(secondsAt(track, steps) + (track.loops ? 0 : TAIL_SECONDS));
  const stereo: Stereo = [echoes.slice(), echoes.slice()];
  const takes: Takes = new Map();
  let offset = 0;

  const place = (samples: Samples, step: number, level: number, pan: number, echo: number): void => {
    const start = sampleCount(secondsAt(track, offset + step));
    mixInto(stereo[0], samples, start, level * Math.sqrt(Math.max(0, 1 - pan)));
    mixInto(stereo[1], samples, start, level * Math.sqrt(Math.max(0, 1 + pan)));
    if (echo) mixInto(echoes, samples, start, level * echo);
  };

  for (const { harmony, notes, hits } of track.order) {
    for (const [index, { part, pitch, start, length }] of notes.entries()) {
      const seconds = secondsAt(track, start + length) - secondsAt(track, start) - BREATH_SECONDS;
      const samples = take(takes, part, `${pitch} ${seconds.toFixed(3)}`, () =>
        renderNote(part, pitch, seconds),
      );
      place(samples, start, part.level, part.pan + (index % 2 ? part.spread : -part.spread), part.echo);
    }
    for (const { drum, start, strength } of hits) {
      place(
        take(takes, drum, "", () => renderSound(drum)),
        start,
        DRUM_LEVEL * strength,
        0,
        0,
      );
    }
    offset += harmony.length;
  }
  return { stereo, echoes };
}

type Takes = Map<Part | Sound, Map<string, Samples>>;

/** Most notes come many times, and are synthesised once. */
function take(takes: Takes, player: Part | Sound, key: string, render: () => Samples): Samples {
  const own = takes.get(player) ?? new Map<string, Samples>();
  const samples = own.get(key) ?? render();
  takes.set(player, own.set(key, samples));
  return samples;
}

function secondsAt({ tempo, swing }: Track, step: number): number {
  return ((step + (step % 2) * swing) * 60) / (tempo * STEPS_PER_BEAT);
}
