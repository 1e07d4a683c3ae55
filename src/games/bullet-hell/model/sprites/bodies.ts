import type { Sprite } from "#engine/model/sprites";
import type { Body } from "#engine/physics/collider";
import type { QuidGrid } from "#engine/physics/quid-grid";
import { QUARTER_TURN } from "#engine/physics/trig";
import { viewOf } from "../camera";
import type { Enemy } from "../enemies/enemy";
import { ENEMY_KINDS, isFort } from "../enemies/enemy-kinds";
import { veilOf } from "../hazards/fog";
import type { Mine } from "../hazards/mines";
import type { Well } from "../hazards/wells";
import type { Run } from "../run";
import type { Solid } from "../sector/space";

/** In pixels: more than half of the largest sprite. */
const VIEW_MARGIN = 64;
const TICKS_PER_FRAME = 8;
const SOLID_TICKS_PER_FRAME = 30;
/** A mine's lamp blinks slowly, and fast once it is lit. */
const MINE_TICKS_PER_FRAME = { unlit: 40, lit: 5 } as const;

/** The rocks, hazards and enemies on the screen. */
export function bodySprites(run: Run): Sprite[] {
  const { space, tick } = run;
  return [
    ...shownOf(run, space.wells).map((well) => wellSprite(well, tick)),
    ...shownOf(run, space.solids).map((solid) => solidSprite(solid, tick)),
    ...shownOf(run, space.mines).map((mine) => mineSprite(mine, tick)),
    ...shownOf(run, space.enemies).map((enemy) => enemySprite(enemy, tick, 1 - veilOf(run, enemy))),
  ];
}

export function shownOf<Item extends Body>({ camera }: Run, grid: QuidGrid<Item>): Item[] {
  return grid.within(viewOf(camera, VIEW_MARGIN));
}

export function enemySprite(
  { kind, id, x, y, vx, vy, rotation, flashTimer }: Enemy,
  tick: number,
  alpha = 1,
): Sprite {
  const { sheet, isRound } = ENEMY_KINDS[kind];
  const frame = tick / TICKS_PER_FRAME + id;
  const turned = isRound ? 0 : rotation + QUARTER_TURN;
  const flash = flashTimer > 0 && !isFort(kind);
  return { sheet, layer: "enemies", x, y, vx, vy, frame, rotation: turned, alpha, flash };
}

/** Among the enemies, so that no fog lies over it. */
export function mineSprite({ x, y, fuse }: Mine, tick: number): Sprite {
  const frame = tick / MINE_TICKS_PER_FRAME[fuse > 0 ? "lit" : "unlit"];
  return { sheet: "bullet-hell/field-mine", layer: "enemies", x, y, frame };
}

export function wellSprite({ x, y, whirl }: Well, tick: number): Sprite {
  return { sheet: "bullet-hell/well-core", layer: "terrain", x, y, frame: tick / 4, scaleX: whirl };
}

function solidSprite({ sheet, frame, x, y, vx, vy, rotation }: Solid, tick: number): Sprite {
  return { sheet, layer: "terrain", frame: frame ?? tick / SOLID_TICKS_PER_FRAME, x, y, vx, vy, rotation };
}
