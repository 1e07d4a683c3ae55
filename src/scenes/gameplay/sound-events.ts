import type { Play } from "../../games/play";
import { currentDevice } from "../../input/device";
import { STAGE_WIDTH } from "../../model/units";
import type { GameEvent } from "../../model/world";
import { clamp } from "../../physics/vector";
import type { Arcade } from "../arcade";

/** How far to one side a sound at the stage's edge is heard. */
const STEREO_WIDTH = 0.5;

/** Plays each event's sound from where it is on the stage, and rumbles the pads. */
export function soundEvents(events: readonly GameEvent[], play: Play, { speaker, gamepads }: Arcade): void {
  const middle = play.camera.x + STAGE_WIDTH / 2;

  for (const event of events) {
    const cue = play.cabinet.cues[event.type];
    const sound = typeof cue?.sound === "function" ? cue.sound(event) : cue?.sound;
    const pan = clamp((event.x - middle) / (STAGE_WIDTH / 2), -1, 1) * STEREO_WIDTH;

    if (sound) speaker.play(sound, { volume: cue?.volume?.(event), pitch: cue?.pitch?.(event), pan });
    if (cue?.rumble && play.people > 0 && currentDevice() === "pad")
      gamepads.rumble(cue.rumble, play.people === 2 ? event.seat : undefined);
  }
}
