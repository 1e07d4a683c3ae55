import { currentDevice } from "#engine/input/device";
import { STAGE_WIDTH } from "#engine/model/units";
import type { GameEvent } from "#engine/model/world";
import { clamp } from "#engine/physics/vector";
import type { Match } from "#games/match";
import type { Services } from "../services";

/** How far to one side a sound at the stage's edge is heard. */
const STEREO_WIDTH = 0.5;

/** Plays each event's sound from where it is on the stage, and rumbles the pads. */
export function soundEvents(events: readonly GameEvent[], match: Match, { audio, gamepads }: Services): void {
  const middle = match.camera.x + STAGE_WIDTH / 2;

  for (const event of events) {
    const cue = match.presentation.cues[event.type];
    const sound = typeof cue?.sound === "function" ? cue.sound(event) : cue?.sound;
    const pan = clamp((event.x - middle) / (STAGE_WIDTH / 2), -1, 1) * STEREO_WIDTH;

    if (sound) audio.play(sound, { volume: cue?.volume?.(event), pitch: cue?.pitch?.(event), pan });
    if (cue?.rumble && match.people > 0 && currentDevice() === "pad")
      gamepads.rumble(cue.rumble, match.people === 2 ? event.seat : undefined);
  }
}
