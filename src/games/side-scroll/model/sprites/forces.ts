import type { Sprite } from "#engine/model/sprites";
import { sin } from "#engine/physics/trig";
import type { ForceName } from "../level";
import type { Run } from "../run";
import type { Actor } from "../things/actor";
import { JETPACK_RETURNS, SPRING } from "../things/forces";
import { LIFT } from "../things/pickups";
import { type ActorSprites, frameOf, rowOf, spriteOf } from "./actor";

/** The view draws the air of winds and fields. */
export const FORCE_SPRITES: Readonly<Record<ForceName, ActorSprites>> = {
  spring: (spring: Actor): Sprite[] => [
    spriteOf(spring, "side-scroll/spring", 12, {
      layer: "pickups",
      frame: Math.ceil((3 * spring.timer) / SPRING.quivers),
    }),
  ],

  conveyor(belt: Actor, { clock }: Run): Sprite[] {
    const { power } = belt.thing;
    const tiles = rowOf(belt, "side-scroll/conveyor", -5, "pickups", () => clock * Math.abs(power));
    return tiles.map((tile) => ({ ...tile, scaleX: Math.sign(power) || 1 }));
  },

  wind: (): Sprite[] => [],

  updraft: (updraft: Actor, run: Run): Sprite[] =>
    rowOf(updraft, "side-scroll/fan", 4, "pickups", () => run.tick / 3),

  field: (): Sprite[] => [],

  jetpack: (pack: Actor, run: Run): Sprite[] => [
    spriteOf(pack, "side-scroll/jetpack", LIFT + 1.5 * sin(run.tick / 16), {
      layer: "pickups",
      frame: frameOf(pack, run, 6),
      alpha: pack.timer === 0 ? 1 : 0.4 - (0.3 * pack.timer) / JETPACK_RETURNS,
    }),
  ],
};

/** The pack on the astronaut's back. */
export function jetpackSprites({ astronaut, phase, tick }: Run): Sprite[] {
  const { x, y, lastX, lastY, facing, fuel, isThrusting, rollTimer } = astronaut;
  if (fuel === 0 || rollTimer > 0 || phase !== "play") return [];

  const frame = isThrusting ? 1 + (Math.floor(tick / 3) % 2) : 0;
  return [
    {
      sheet: "side-scroll/jetpack-worn",
      layer: "player",
      x: x - facing * 8,
      y: y - 6,
      vx: x - lastX,
      vy: y - lastY,
      frame,
    },
  ];
}
