import type { Sprite, SpriteList } from "#engine/model/sprites";
import type { Run } from "../run";
import { isHidden } from "../signals";
import { astronautSprite } from "./astronaut";
import { bossSprites } from "./boss";
import { exitSprites } from "./exit";
import { jetpackSprites } from "./forces";
import { serpentSprites } from "./serpent";
import { thingSprites } from "./things";

export function spritesOf(run: Run): SpriteList {
  const { camera, serpent } = run;
  if (run.phase === "card") return { camera, sprites: [], bullets: [] };

  const sprites: Sprite[] = [];
  for (const actor of run.actors)
    if (actor.thing.name === "false-wall" || !isHidden(run, actor)) sprites.push(...thingSprites(actor, run));
  sprites.push(...exitSprites(run), ...bossSprites(run), ...jetpackSprites(run), astronautSprite(run));
  if (serpent) sprites.push(...serpentSprites(serpent, run));

  // Outside play only the astronaut and the serpent move, so nothing else is drawn between ticks.
  if (run.phase === "play") return { camera, sprites, bullets: [run.shots] };
  const still = sprites.map((sprite) => (sprite.layer === "player" ? sprite : { ...sprite, vx: 0, vy: 0 }));
  return { camera, sprites: still, bullets: [] };
}
