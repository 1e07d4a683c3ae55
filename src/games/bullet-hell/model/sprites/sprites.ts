import type { SpriteList } from "#engine/model/sprites";
import type { Run } from "../run";
import { bodySprites } from "./bodies";
import { bossSprites } from "./boss";
import { landmarkSprites } from "./landmarks";
import { addShip } from "./ship";

/** Craft are drawn nose up, and an angle of zero points right. */
export function spritesOf(run: Run): SpriteList {
  const { camera, hunt } = run;

  const sprites = hunt ? landmarkSprites(run, hunt) : bossSprites(run);
  sprites.push(...bodySprites(run));
  if (run.ship.hull > 0) addShip(sprites, run);
  return { camera, sprites, bullets: [run.shots, run.bullets] };
}
