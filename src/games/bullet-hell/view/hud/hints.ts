import { currentDevice } from "#engine/input/device";
import { drawnAt } from "#engine/model/motion";
import { STAGE_HEIGHT, STAGE_WIDTH, seconds } from "#engine/model/units";
import { clamp } from "#engine/physics/vector";
import { GLYPH_ADVANCE, LINE_HEIGHT } from "#engine/render/font";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { STEERING } from "../../model/player/flight";
import { isInDanger } from "../../model/player/ship";
import type { Run } from "../../model/run";
import { stressOf } from "../../stress-test";

/** A player who has teleported so often is taken to know how. */
const TELEPORTS_TO_LEARN = 6;
/** The first sector teaches the teleport between these ages, once the card of controls has gone. */
const LESSON = { from: seconds(8), until: seconds(20) } as const;
/** On Rogue it then tells of the other way to steer, as the first boss does once more. */
const STEERING_LESSON = { from: LESSON.until, until: seconds(26) } as const;
/** In pixels from the ship. */
const BELOW = 32;
/** Lower on the stage than this, a hint goes above the ship, clear of the card of controls. */
const LOWEST: number = STAGE_HEIGHT - 130;

type Lesson = Readonly<Record<"from" | "until", number>>;

export interface Hint {
  readonly control: string;
  readonly words: string;
}

/** What a new player most needs to be told just now, if anything. */
export function hintFor(run: Run): Hint | null {
  const { ship, hunt, fight, record, sectorIndex, ending } = run;
  if (ending || stressOf(run) > 0) return null;

  const isSealedIn = fight?.phase !== "respite" && fight?.attacks[fight.index]?.needsTeleport;
  if (isSealedIn && record.teleports < TELEPORTS_TO_LEARN)
    return { control: "teleport", words: "Teleport to the cursor" };
  if (isInDanger(ship) && ship.bombs > 0 && ship.safeTimer > 0)
    return { control: "bomb", words: "Clear the bullets" };

  if (sectorIndex > 0 || run.practice || run.onslaught) return null;
  const isDuring = ({ from, until }: Lesson): boolean => hunt !== null && hunt.age > from && hunt.age < until;
  if (isDuring(LESSON) && record.teleports === 0) return { control: "teleport", words: "Jump to the cursor" };

  const isNewToSteering =
    run.setup.difficulty === "rogue" && run.options[STEERING.option] !== STEERING.byScreen;
  const isTimeForIt = isDuring(STEERING_LESSON) || (fight?.index === 0 && fight.phase === "warning");
  return isNewToSteering && isTimeForIt ? { control: "steering", words: "Fly the way that you press" } : null;
}

/** Beside the ship, which is where the player is looking. */
export function drawHint(painter: Painter, run: Run, { camera, lag, time, bindingOf }: RenderContext): void {
  const hint = hintFor(run);
  // A stick always flies the way that it leans.
  if (!hint || (hint.control === "steering" && currentDevice() !== "keys")) return;

  const text = `[${bindingOf(hint.control)}] ${hint.words}`;
  const half = (text.length * GLYPH_ADVANCE) / 2 + 4;
  const { x, y } = drawnAt(run.ship, lag);
  const isLow = y - camera.y > LOWEST;
  const top = y - camera.y + (isLow ? -BELOW - LINE_HEIGHT : BELOW);
  painter.text(text, clamp(x - camera.x, half, STAGE_WIDTH - half), top, {
    align: "centre",
    colour: "cyanLight",
    alpha: pulse(time, 6, 0.15),
  });
}
