import { FLASH_TICKS } from "#engine/model/hit-flash";
import { emit } from "#engine/model/world";
import type { Vector } from "#engine/physics/vector";
import type { Boss } from "../bosses";
import type { Enemy } from "../enemies/enemy";
import { ENEMY_KINDS } from "../enemies/enemy-kinds";
import type { Run } from "../run";
import { bountiesLeft, countKill } from "../sector/bounties";
import { extendChain, multiplierOf } from "../sector/chain";
import type { Hunt } from "../sector/hunt";
import { gainExperience } from "./experience";
import { scatterFlak } from "./weapons/flak";

/** A blow of less than this makes no sound on a boss, or a full build would drown the music. */
const QUIET_BELOW = 0.8;

export function strike(run: Run, target: Enemy | Boss, damage: number, at: Vector = target): void {
  const isQuiet = damage < QUIET_BELOW;

  if ("kind" in target) strikeEnemy(run, target, damage, at);
  else if (run.fight?.phase === "attack") {
    target.health -= damage;
    target.flashTimer = FLASH_TICKS;
    emit(run, isQuiet ? "spark-spent" : "boss-hit", at);
  } else emit(run, isQuiet ? "spark-spent" : "shot-blocked", at);
}

function strikeEnemy(run: Run, enemy: Enemy, damage: number, at: Vector): void {
  enemy.health -= damage;
  enemy.flashTimer = FLASH_TICKS;
  enemy.isAlert = true;

  if (enemy.health > 0) emit(run, "enemy-hit", at);
  else if (run.hunt) kill(run, run.hunt, enemy);
}

/** Launched enemies and kills past the last bounty pay nothing, so that points cannot be farmed. */
function kill(run: Run, hunt: Hunt, enemy: Enemy): void {
  const { sheet, shape, points: worth, experience } = ENEMY_KINDS[enemy.kind];
  const pays = !enemy.isLaunched && bountiesLeft(hunt) > 0;
  const points = pays ? worth * multiplierOf(hunt.chain) : 0;

  run.space.enemies.remove(enemy);
  run.score += points;
  emit(run, "enemy-killed", enemy, { points, sheet, amount: shape.reach });
  scatterFlak(run, enemy);
  extendChain(run, hunt.chain, pays);

  if (pays) gainExperience(run, experience, enemy);
  if (!enemy.isLaunched) countKill(run, hunt);
}
