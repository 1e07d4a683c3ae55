import { seconds } from "#engine/model/units";
import { cos, sin, TURN } from "#engine/physics/trig";
import { length, lerp } from "#engine/physics/vector";
import type { Run } from "../run";
import { type Bullets, setFaint } from "./bullet-pool";
import { FASTEST_BULLET } from "./volleys";

/** The fraction of what is left of a bend, and of a change of speed, that happens each tick. */
const BEND_EASE = 0.012;
const SPEED_EASE = 0.04;
/** In radians of its cycle, each tick. */
const SWAY_RATE: number = TURN / seconds(1.3);

/** In radians. A turn this slight is its own sine, to within five millionths. */
const SLIGHT_TURN = 0.03;

/** Skipped while every bullet flies straight, to spare a pass over all their rows. */
export function steerBullets(run: Run): void {
  if (run.isAnySteered) run.isAnySteered = steerEach(run.bullets);
}

/** One tick of each bullet's bend, sway, change of speed, fall and faintness. Returns true if any is steered. */
function steerEach(bullets: Bullets): boolean {
  const { vx, vy, extra, count } = bullets;
  const { isSteered, age, bend, sway, toSpeed, fall, faintTimer } = extra;
  let isAny = false;

  for (let row = 0; row < count; row++) {
    if (isSteered[row] === 0) continue;
    isAny = true;
    if (faintTimer[row] !== 0) setFaint(bullets, row, (faintTimer[row] as number) - 1);
    const ticks = (age[row] as number)++;
    if (ticks < 0) continue;

    let turn = (bend[row] as number) * BEND_EASE;
    (bend[row] as number) -= turn;
    // The sway starts at one side of the bullet's angle, so that its weave is centred on that line.
    if (sway[row] !== 0)
      turn += (sway[row] as number) * (ticks === 0 ? 1 : -SWAY_RATE * sin(ticks * SWAY_RATE));

    const x = vx[row] as number;
    const y = vy[row] as number;
    const speed = length(x, y);
    const wanted = lerp(speed, toSpeed[row] || speed, SPEED_EASE);
    const scale = speed > 0 ? Math.min(wanted, FASTEST_BULLET) / speed : 0;

    const isSlight = Math.abs(turn) < SLIGHT_TURN;
    const cosine = (isSlight ? 1 - (turn * turn) / 2 : cos(turn)) * scale;
    const sine = (isSlight ? turn : sin(turn)) * scale;
    bullets.steer(row, x * cosine - y * sine, x * sine + y * cosine + (fall[row] as number));
  }
  return isAny;
}
