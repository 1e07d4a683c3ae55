import { QUARTER_TURN } from "#engine/physics/trig";
import { lerp } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { drawStars } from "#engine/render/starfield";

const ROW: readonly string[] = ["invaders/crab", "invaders/squid", "invaders/octopus"];
const PITCH = 29;
const ROW_Y = 11;
const SECONDS_PER_KILL = 1.4;
/** The fractions of that time at which the cannon has arrived and fires, and at which its shot lands. */
const FIRES = 0.35;
const LANDS = 0.5;

/** Under the rising Earth, the cannon drives to each of three aliens in turn and shoots it. */
export function drawPoster(painter: Painter, time: number): void {
  const { width, height } = painter;
  const turn = Math.floor(time / SECONDS_PER_KILL);
  const progress = (time / SECONDS_PER_KILL) % 1;
  const columnOf = (index: number): number => width / 2 + (((index + ROW.length) % ROW.length) - 1) * PITCH;
  const x = lerp(columnOf(turn - 1), columnOf(turn), Math.min(1, progress / FIRES));

  painter.fill("spaceDark");
  drawStars(painter, { x: time * 4, y: 40 }, time);
  painter.sprite("scenery/earth-far", width - 22, height + 2, { alpha: 0.55 });
  painter.strip("invaders/floor", 0, height - 4);

  for (const [index, sheet] of ROW.entries()) {
    if (index !== turn % ROW.length || progress < LANDS) {
      painter.sprite(sheet, columnOf(index), ROW_Y, { frame: time * 2.5 });
    } else {
      const blast = "common/explosion-small";
      const frame = ((progress - LANDS) / (1 - LANDS)) * painter.sizeOf(blast).frames;
      painter.sprite(blast, x, ROW_Y, { frame });
    }
  }

  const isFiring = progress > FIRES && progress < LANDS;
  if (isFiring) {
    const y = lerp(height - 24, ROW_Y, (progress - FIRES) / (LANDS - FIRES));
    painter.sprite("invaders/bolt", x, y, { rotation: -QUARTER_TURN });
  }
  painter.sprite("invaders/barrel", x, height - (isFiring ? 18 : 20));
  painter.sprite("invaders/cannon", x, height - 11, { frame: x / 6 });
}
