import type { Sprite } from "#engine/model/sprites";
import { LANDMARK_SHEETS } from "../landmark-sheets";
import type { PropName } from "../level";
import type { Run } from "../run";
import type { Actor } from "../things/actor";
import { TILE_SIZE } from "../tiles";
import { type ActorSprites, frameOf, rowOf, spriteOf } from "./actor";

const TICKS_PER_FRAME = 40;

export const PROP_SPRITES: Readonly<Record<PropName, ActorSprites>> = {
  dome: standing("side-scroll/dome", 48),
  lander: standing("side-scroll/lander", 76),
  dish: standing("side-scroll/dish", 96),
  watchtower: standing("side-scroll/watchtower", 128),
  ribs: standing("side-scroll/ribs", 104),
  skull: standing("side-scroll/skull", 72),
  eggs: standing("side-scroll/eggs", 44),
  monolith: standing("side-scroll/monolith", 100),

  fence: (fence: Actor): Sprite[] => rowOf(fence, "side-scroll/fence", 18, "terrain", (tile) => tile),

  tower(tower: Actor, run: Run): Sprite[] {
    const { height } = tower.thing;
    const frame = frameOf(tower, run, TICKS_PER_FRAME);
    const storeys = Array.from({ length: height / TILE_SIZE }, (_, storey) =>
      spriteOf(tower, "side-scroll/tower", (storey + 0.5) * TILE_SIZE, {
        layer: "terrain",
        frame: frame + storey,
      }),
    );
    return [...storeys, spriteOf(tower, "side-scroll/spire", height + 16, { layer: "terrain", frame })];
  },

  /** Its wall lies behind the rock, so the view draws it with the terrain. */
  cave: (): Sprite[] => [],
  room: (): Sprite[] => [],

  lamp: standing("side-scroll/lamp", 36),

  landmark(landmark: Actor, run: Run): Sprite[] {
    const { text: name } = landmark.thing;
    return standing(`landmarks/${name}`, LANDMARK_SHEETS.get(name)?.height ?? 0)(landmark, run);
  },
};

/** `height` is its sheet's, in pixels. */
function standing(sheet: string, height: number): ActorSprites {
  return (prop: Actor, run: Run): Sprite[] => [
    spriteOf(prop, sheet, height / 2, { layer: "terrain", frame: frameOf(prop, run, TICKS_PER_FRAME) }),
  ];
}
