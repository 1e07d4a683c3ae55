import type { PlayOptions } from "#engine/audio/mixer";
import { currentDevice } from "#engine/input/device";
import { STAGE_WIDTH } from "#engine/model/units";
import type { GameEvent } from "#engine/model/world";
import { clamp } from "#engine/physics/vector";
import type { Match } from "#games/match";
import type { Services } from "../services";

/** How far to one side a sound at the stage's edge is heard. */
const STEREO_WIDTH = 0.5;

/** Each event's sound, from where it is on the stage. */
export function soundsOf(events: readonly GameEvent[], match: Match): [name: string, how: PlayOptions][] {
  const middle = match.camera.x + STAGE_WIDTH / 2;

  return events.flatMap((event) => {
    const cue = match.presentation.cues[event.type];
    const sound = typeof cue?.sound === "function" ? cue.sound(event) : cue?.sound;
    const pan = clamp((event.x - middle) / (STAGE_WIDTH / 2), -1, 1) * STEREO_WIDTH;
    return sound ? [[sound, { volume: cue?.volume?.(event), pitch: cue?.pitch?.(event), pan }]] : [];
  });
}

/** The track that goes with the match as it stands. */
export function musicOf(match: Match): string | null {
  return match.isOver ? null : match.presentation.music(match.model.state);
}

/** Plays the events' sounds, and rumbles the pads. */
export function soundEvents(events: readonly GameEvent[], match: Match, { audio, gamepads }: Services): void {
  for (const [name, how] of soundsOf(events, match)) audio.play(name, how);
  if (match.people === 0 || currentDevice() !== "pad") return;

  for (const { type, seat } of events) {
    const rumble = match.presentation.cues[type]?.rumble;
    if (rumble) gamepads.rumble(rumble, match.people === 2 ? seat : undefined);
  }
}
