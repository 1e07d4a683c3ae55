import { cos, sin, TURN } from "../../../../physics/trig";
import { length, lerp } from "../../../../physics/vector";
import { seconds } from "../../../units";
import type { Bullets } from "../bullet-looks";
import type { Run } from "../run";
import { FASTEST_BULLET } from "./volleys";

/** The share of what is left of a bend, and of a change of speed, that happens each tick. */
const BEND_EASE = 0.012;
const SPEED_EASE = 0.04;
/** In radians of its cycle, each tick. */
const SWAY_RATE: number = TURN / seconds(1.3);

/** Most bullets fly straight, so while none is steered their rows are not even looked at. */
export function steerBullets(run: Run): void {
  if (!run.isAnySteered) return;
  const { bullets } = run;
  const { isSteered } = bullets.extra;

  run.isAnySteered = false;
  for (let row = 0; row < bullets.count; row++) {
    if (isSteered[row] === 0) continue;
    steerBullet(bullets, row);
    run.isAnySteered = true;
  }
}

/** One tick of a bullet's bend, sway, change of speed and fall. */
function steerBullet({ vx, vy, extra }: Bullets, row: number): void {
  const age = (extra.age[row] as number)++;
  if (age < 0) return;

  const bend = (extra.bend[row] as number) * BEND_EASE;
  (extra.bend[row] as number) -= bend;
  // The sway starts at one side of the bullet's angle, so that its weave is centred on that line.
  const sway = (extra.sway[row] as number) * (age === 0 ? 1 : -SWAY_RATE * sin(age * SWAY_RATE));

  const x = vx[row] as number;
  const y = vy[row] as number;
  const speed = length(x, y);
  const wanted = lerp(speed, extra.toSpeed[row] || speed, SPEED_EASE);
  const scale = speed > 0 ? Math.min(wanted, FASTEST_BULLET) / speed : 0;
  const cosine = cos(bend + sway) * scale;
  const sine = sin(bend + sway) * scale;

  vx[row] = x * cosine - y * sine;
  vy[row] = x * sine + y * cosine + (extra.fall[row] as number);
}
