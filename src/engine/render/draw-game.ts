import { WHITE } from "../art/palette";
import type { GameplayModel } from "../model/gameplay-model";
import { drawnAt } from "../model/motion";
import { LAYERS, type Layer, type Sprite } from "../model/sprites";
import { TICKS_PER_SECOND } from "../model/units";
import { ORIGIN, type Vector } from "../physics/vector";
import type { Effects } from "./effects";
import type { Painter } from "./painter";
import type { RenderContext, View } from "./view";

const PLAYER_SHOT_ALPHA = 0.8;
const BACKDROP_DIMMING = 0.65;

/** The player's choices about the picture. */
export interface DisplaySettings {
  readonly shake: boolean;
  readonly flashes: boolean;
  readonly dimBackdrop: boolean;
  readonly highContrast: boolean;
}

export interface Showing extends Pick<RenderContext, "best" | "tally" | "bindingOf"> {
  readonly model: GameplayModel;
  readonly view: View;
  readonly effects: Effects;
  readonly display: DisplaySettings;
  readonly hud: boolean;
}

/** Draws one frame of a game, layer by layer, and returns where the camera stood. */
export function drawGame(painter: Painter, showing: Showing): Vector {
  const { model, view, effects, display, best, tally, bindingOf } = showing;
  const { lag, state } = model;
  const picture = model.getSprites();

  const shake = display.shake ? effects.offset : ORIGIN;
  const { x, y } = drawnAt(picture.camera, lag);
  const camera = { x: Math.round(x) + shake.x, y: Math.round(y) + shake.y };
  const time = Math.max(0, state.tick - lag) / TICKS_PER_SECOND;
  const context: RenderContext = { time, lag, camera, flashes: display.flashes, best, tally, bindingOf };

  const spritesOn = LAYERS.map((): Sprite[] => []);
  for (const sprite of picture.sprites) spritesOn[LAYERS.indexOf(sprite.layer)]?.push(sprite);

  for (let depth = 0; depth < LAYERS.length; depth++) {
    const layer = LAYERS[depth] as Layer;
    painter.origin = isFixed(layer) ? ORIGIN : camera;
    if (layer === "hud" && !showing.hud) break;
    if (layer === "hud" && display.flashes) effects.drawFlash(painter);

    view[layer]?.(painter, state, context);
    for (const sprite of spritesOn[depth] as Sprite[]) drawSprite(painter, sprite, lag);
    for (const pool of picture.bullets) {
      if (pool.layer !== layer) continue;
      const isHostile = layer === "enemyBullets";
      painter.bullets(pool, lag, isHostile ? 1 : PLAYER_SHOT_ALPHA, isHostile && display.highContrast);
    }

    if (layer === "backdrop" && display.dimBackdrop) painter.fill("0", BACKDROP_DIMMING);
    if (layer === "effects") effects.drawInWorld(painter);
    if (layer === "hud") effects.drawBanner(painter);
  }
  return camera;
}

function isFixed(layer: Layer): boolean {
  return layer === "backdrop" || layer === "hud";
}

function drawSprite(painter: Painter, sprite: Sprite, lag: number): void {
  const { x, y } = drawnAt(sprite, lag);
  painter.sprite(sprite.sheet, x, y, sprite.flash ? { ...sprite, ink: WHITE } : sprite);
}
