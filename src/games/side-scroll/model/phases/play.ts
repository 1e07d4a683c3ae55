import { emit } from "#engine/model/world";
import { isWithin } from "#engine/physics/collider";
import { middleOf } from "../astronaut/astronaut";
import { fallIntoPits, wearOffEffects } from "../astronaut/health";
import type { Intent } from "../astronaut/intent";
import { moveAstronaut } from "../astronaut/movement";
import { fightBoss } from "../bosses/fight";
import { noteLevelCleared } from "../campaign";
import { enterPhase, type Run } from "../run";
import { bonusOf } from "../score";
import { moveSerpent } from "../serpent/serpent";
import { moveShots } from "../shots";
import { soundTimers } from "../signals";
import { isInSight } from "../terrain";
import { moveThings, touchThings } from "../things/things";
import { TILE_SIZE } from "../tiles";

/** The exit draws the astronaut in from this near its mouth, which is so far above its foot. In pixels. */
const EXIT_REACH = 40;
export const EXIT_MOUTH = 30;

/** One tick of play. Platforms move before their rider, and touches are judged once everything has moved. */
export function play(run: Run, intent: Intent): void {
  run.clock++;
  wearOffEffects(run);
  soundTimers(run);
  moveThings(run);
  moveAstronaut(run, intent);
  touchThings(run);
  moveShots(run);
  fightBoss(run);
  moveSerpent(run);
  fallIntoPits(run);
  reachExit(run);
}

/** Notes where the astronaut stands, to tell a stomp from a bump and to draw between ticks. */
export function markPlace({ astronaut }: Run): void {
  astronaut.lastX = astronaut.x;
  astronaut.lastY = astronaut.y;
}

function reachExit(run: Run): void {
  const { astronaut, level } = run;
  const mouth = { x: level.exit.x, y: level.exit.y - EXIT_MOUTH + TILE_SIZE };
  if (run.phase !== "play" || run.boss || !isWithin(astronaut, mouth, EXIT_REACH)) return;
  if (!isInSight(level, middleOf(astronaut), mouth)) return;

  const bonus = bonusOf(run);
  run.score += bonus;
  run.levelsCleared++;
  noteLevelCleared(run);
  run.shots.clear();
  enterPhase(run, "leaving");
  emit(run, "level-clear", mouth, { points: bonus, text: level.title });
}
