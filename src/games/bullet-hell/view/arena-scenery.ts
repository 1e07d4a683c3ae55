import { hash } from "#engine/art/noise";
import type { Colour } from "#engine/art/palette";
import { STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import { ORIGIN, type Vector, wrap } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { type BackdropLayer, band, landmark } from "#engine/render/scenery/backdrop-layer";
import type { BossName } from "../model/bosses";

const SPECKS = 22;
const SUMS: readonly string[] = [
  "6 × 7 = ?",
  "A + B > C",
  "1, 1, 2, 3, 5, 8",
  "See me after",
  "2/10",
  "X = -Y",
];

/** What a boss brings with it, over the sky. It is all too dark, or too small, to be taken for a bullet. */
const SCENERY: Readonly<Record<BossName, readonly BackdropLayer[]>> = {
  orrery: [wheel(40, 330, 0.05), wheel(214, 420, -0.05), wheel(610, 70, -0.04), rising("ember4", 5)],
  medusa: [bloom([70, 190, 470, 580]), rising("dusk5", 16)],
  professor: [blackboard, rising("night4", 4)],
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
  for (const drawLayer of SCENERY[boss]) drawLayer(painter, ORIGIN, time);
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

/** The works behind the Orrery. `spin` is in radians a second. */
function wheel(x: number, y: number, spin: number): BackdropLayer {
  return (painter: Painter, _camera: Vector, time: number): void =>
    painter.sprite("bullet-hell/orrery", x, y, {
      rotation: time * spin,
      scaleX: 2,
      scaleY: 2,
      colour: "ocean4",
      alpha: 0.3,
    });
}

/** Medusa's kin, far off, which swim up in strokes. */
function bloom(places: readonly number[]): BackdropLayer {
  return (painter: Painter, _camera: Vector, time: number): void => {
    for (const x of places) {
      const y = wrap(hash(x, 0) * 900 - time * 7 + 3 * Math.sin(time * 2 + x), STAGE_HEIGHT + 120) - 60;
      const style = { scaleX: 0.5, scaleY: 0.5, frame: time * 5, colour: "dusk3", alpha: 0.5 } as const;
      painter.sprite("bullet-hell/medusa", x, y, style);
      painter.sprite("bullet-hell/medusa-arms", x, y + 32, style);
    }
  };
}

/** Old chalk, which comes and goes. */
function blackboard(painter: Painter, _camera: Vector, time: number): void {
  for (const [index, sum] of SUMS.entries()) {
    const alpha = 0.3 + 0.3 * Math.sin(time / 3 + 2 * index);
    painter.text(sum, index % 2 ? 530 : 116, 104 + 42 * index, {
      scale: 2,
      align: "centre",
      colour: "steelDark",
      alpha,
    });
  }
}
