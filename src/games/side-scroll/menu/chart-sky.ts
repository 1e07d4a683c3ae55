// The star map's scenery: the worlds, and the serpent that circles one of them.

import { hash } from "#engine/art/noise";
import { TURN } from "#engine/physics/trig";
import { type Vector, wrap } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { drawStars } from "#engine/render/starfield";
import { WORLDS, type WorldName } from "../model/journey";
import type { ChartLayout } from "./chart-layout";

const LOOKS: Readonly<Record<WorldName, { readonly globe: string; readonly haze: string }>> = {
  lunar: { globe: "scenery/moon-full", haze: "star-map/haze-lunar" },
  mars: { globe: "scenery/mars-far-off", haze: "star-map/haze-mars" },
  europa: { globe: "scenery/europa", haze: "star-map/haze-europa" },
  rift: { globe: "star-map/rift", haze: "star-map/haze-rift" },
};

/** Its orbit's radii in pixels, and its pace and the gap between its coils in radians. */
const SERPENT = { across: 39, down: 13, tilt: 0.3, pace: 0.8, gap: 0.13, coils: 22 } as const;
const COMET_SECONDS = 7;

/** `hunted` is the world that the serpent has followed the player to. */
export function drawSky(painter: Painter, layout: ChartLayout, hunted: WorldName, time: number): void {
  const draw = (sheet: string, { x, y }: Vector): void => painter.sprite(sheet, x, y, { frame: time * 8 });

  painter.fill("black");
  for (const world of WORLDS) draw(LOOKS[world].haze, layout.near(world));
  drawStars(painter, { x: time * 2, y: 0 }, time);
  drawComet(painter, time);

  draw("scenery/earth-far", layout.earth);
  draw("scenery/jupiter-far-off", layout.near("europa", 34, -92));
  draw("scenery/deimos", layout.near("mars", -40, -92));

  drawSerpent(painter, layout.near(hunted), time, "behind");
  for (const world of WORLDS) draw(LOOKS[world].globe, layout.near(world));
  drawSerpent(painter, layout.near(hunted), time, "in front");
}

function drawSerpent(painter: Painter, centre: Vector, time: number, half: "behind" | "in front"): void {
  const { across, down, tilt, pace, gap, coils } = SERPENT;

  for (let coil = coils; coil >= 0; coil--) {
    const angle = 0.4 + time * pace - coil * gap;
    const isInFront = Math.cos(angle) > 0;
    if (isInFront !== (half === "in front")) continue;

    const x = Math.sin(angle) * across;
    const y = centre.y + Math.cos(angle) * down - x * tilt + 1.5 * Math.sin(time * 4 - coil * 0.6);
    const size = Math.min(1, (coils + 4 - coil) / 10);
    if (coil > 0) painter.sprite("side-scroll/map-coil", centre.x + x, y, { scaleX: size, scaleY: size });
    else
      painter.sprite("side-scroll/map-serpent", centre.x + x, y, {
        frame: time * 3,
        scaleX: isInFront ? 1 : -1,
      });
  }
}

function drawComet(painter: Painter, time: number): void {
  const turn = Math.floor(time / COMET_SECONDS);
  const age = wrap(time, COMET_SECONDS) - 2;
  if (age < 0 || age > 1) return;

  const x = hash(turn, 0) * painter.width + age * 150;
  const y = hash(turn, 1) * painter.height * 0.6 + age * 50;
  for (let trail = 0; trail < 12; trail++)
    painter.rect(x - trail * 3, y - trail, 3, 1, "cyanLight", Math.sin((age * TURN) / 2) * (1 - trail / 12));
}
