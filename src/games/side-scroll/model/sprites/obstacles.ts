import type { Sprite } from "#engine/model/sprites";
import { QUARTER_TURN } from "#engine/physics/trig";
import type { ObstacleName } from "../level";
import type { Run } from "../run";
import type { Actor } from "../things/actor";
import { BOULDER_RADIUS, FIRE, wallOf } from "../things/obstacles";
import { type ActorSprites, frameOf, spriteOf } from "./actor";

export const OBSTACLE_SPRITES: Readonly<Record<ObstacleName, ActorSprites>> = {
  rock: (rock: Actor, run: Run): Sprite[] => [
    spriteOf(rock, "side-scroll/rock", 9, { frame: frameOf(rock, run, 14) }),
  ],

  boulder: (boulder: Actor): Sprite[] => [
    spriteOf(boulder, "side-scroll/boulder", BOULDER_RADIUS + 1, { frame: Math.floor(boulder.x / 3) }),
  ],

  spikes: (spikes: Actor, run: Run): Sprite[] => [
    spriteOf(spikes, "side-scroll/spikes", 6, { frame: frameOf(spikes, run, 9) }),
  ],

  "ceiling-spikes": (spikes: Actor, run: Run): Sprite[] => [
    spriteOf(spikes, "side-scroll/spikes", 10, { frame: frameOf(spikes, run, 9), scaleY: -1 }),
  ],

  "wall-spikes"(spikes: Actor, run: Run): Sprite[] {
    const away = wallOf(spikes, run.level) === "left" ? 1 : -1;
    return [
      spriteOf(spikes, "side-scroll/spikes", 8, {
        x: spikes.x - 2 * away,
        frame: frameOf(spikes, run, 9),
        rotation: away * QUARTER_TURN,
      }),
    ];
  },

  blaze: fireSprites,

  fire: fireSprites,

  meteor(meteor: Actor, run: Run): Sprite[] {
    const { x, y } = meteor.thing;
    const scorch: Sprite = { sheet: "side-scroll/scorch", layer: "terrain", x, y: y + 1 };
    if (!meteor.isActive) return [scorch];

    return [
      scorch,
      { sheet: "side-scroll/mark", layer: "pickups", x, y: y - 6, frame: frameOf(meteor, run, 8) },
      spriteOf(meteor, "side-scroll/meteor", 21, { x: meteor.x + 4, frame: frameOf(meteor, run, 4) }),
    ];
  },
};

function fireSprites(fire: Actor, run: Run): Sprite[] {
  const frame = frameOf(fire, run, 4);
  const vent = spriteOf(fire, "side-scroll/vent", 3);

  if (fire.isActive) return [spriteOf(fire, "side-scroll/flame", 24, { frame }), vent];
  return fire.timer >= FIRE.sputters ? [spriteOf(fire, "side-scroll/sputter", 10, { frame }), vent] : [vent];
}
