import { hash } from "#engine/art/noise";
import type { Colour } from "#engine/art/palette";
import { STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import { ORIGIN, type Vector, wrap } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { type BackdropLayer, band, landmark } from "#engine/render/scenery/backdrop-layer";
import type { BossName } from "../model/bosses";

const SPECKS = 22;

/** What a boss brings with it, over the sky. It is all too dark, or too small, to be taken for a bullet. */
const SCENERY: Readonly<Partial<Record<BossName, readonly BackdropLayer[]>>> = {
  foundry: [band("bullet-hell/arena-works", 260, { drift: 5 }), rising("ember5", 26)],
  moth: [
    band("bullet-hell/arena-fog", 20, { drift: 5, alpha: 0.6 }),
    hanging([46, 118, 520, 596]),
    band("bullet-hell/arena-fog", 170, { drift: -8, alpha: 0.5 }),
    band("bullet-hell/arena-fog", 300, { drift: 13, alpha: 0.8 }),
  ],
  leviathan: [landmark("bullet-hell/arena-bones", 170, 300, { drift: 3 }), rising("dusk5", 12)],
  eidolon: [band("bullet-hell/arena-far-side", 284, { drift: 9 }), rising("night3", 6)],
};

export function drawArenaScenery(painter: Painter, boss: BossName, time: number): void {
  for (const drawLayer of SCENERY[boss] ?? []) drawLayer(painter, ORIGIN, time);
}

/** Specks that float up, at about so many pixels a second. */
function rising(colour: Colour, speed: number): BackdropLayer {
  return (painter: Painter, _camera: Vector, time: number): void => {
    for (let speck = 0; speck < SPECKS; speck++) {
      const y = wrap(hash(speck, 1) * STAGE_HEIGHT - time * speed * (0.5 + hash(speck, 2)), STAGE_HEIGHT);
      painter.rect(hash(speck, 0) * STAGE_WIDTH + 6 * Math.sin(time + speck), y, 1, 2, colour);
    }
  };
}

function hanging(places: readonly number[]): BackdropLayer {
  return (painter: Painter, _camera: Vector, time: number): void => {
    for (const x of places)
      painter.sprite("bullet-hell/arena-lamp", x, 50 - 46 * hash(x, 0) + 2 * Math.sin(time * 0.7 + x));
  };
}
