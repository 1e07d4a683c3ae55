import type { Counts, Mode, Status, Winner } from "#engine/model/mode";
import type { Inspection } from "#engine/model/sprites";
import { isTrial } from "#engine/model/time-trial";
import type { Vector } from "#engine/physics/vector";
import { intentOf } from "./astronaut/intent";
import { moveCamera } from "./camera";
import { decidedWinner, readCard, reloadLevels, startRun } from "./campaign";
import { canGoOn, goOn } from "./going-on";
import { type Level, STRETCH, tileName } from "./level";
import { place } from "./level-state";
import { updateDying } from "./phases/dying";
import { leave } from "./phases/leaving";
import { markPlace, play } from "./phases/play";
import { waitsToStart } from "./phases/start-line";
import type { Run } from "./run";
import { SHOT_KINDS } from "./shots";
import { spritesOf } from "./sprites/sprites";
import { checkpointStages } from "./stages";
import { bottomOf } from "./terrain";
import { ENEMIES } from "./things/enemies";
import { kindOf, wakeThings } from "./things/things";

export const sideScrollMode: Mode<Run, Level> = {
  start: startRun,

  tick(run: Run): void {
    run.phaseAge++;
    markPlace(run);

    if (run.phase === "card") readCard(run);
    else if (run.phase === "play") playUnlessWaiting(run);
    else if (run.phase === "dying") updateDying(run);
    else leave(run);

    wakeThings(run);
    moveCamera(run);
  },

  getSprites: spritesOf,

  getStatus({ score, lives, livesLost, astronaut, shots }: Run): Status {
    return { score, lives, livesLost, player: { x: astronaut.x, y: astronaut.y }, bullets: shots.count };
  },

  getCounts({ actors, levelsCleared }: Run): Counts {
    const enemies = actors.filter(({ thing, isGone }) => thing.name in ENEMIES && !isGone);
    return { enemies: enemies.length, cleared: levelsCleared };
  },

  checkWinner({ phase }: Run): Winner | null {
    if (phase === "won") return 0;
    return phase === "lost" ? "enemy" : null;
  },

  decidedWinner,
  reload: reloadLevels,
  place,
  canGoOn,
  goOn,
  stages: {
    ...checkpointStages,
    // Going on starts a stage, so that a saved run cannot go back to being ranked.
    idOf: (run: Run): string => checkpointStages.idOf(run) + (run.options.hasGoneOn ? "/on" : ""),
    titleOf: (run: Run): string => checkpointStages.titleOf(run) + (isTrial(run.options) ? ", trial" : ""),
  },
  constants: (): unknown => SHOT_KINDS,
  isWaiting: ({ phase }: Run): boolean => phase === "card",
  controlAt: (): string => "skip",

  inspect({ astronaut, serpent, boss, actors, level, stretch }: Run): Inspection {
    const tangible = actors.filter((actor) => actor.isActive && kindOf(actor.thing).shape);
    const region = { x: (stretch ?? 0) * STRETCH, y: 0, width: STRETCH, height: bottomOf(level) };

    return {
      bodies: [astronaut, ...tangible, ...(serpent ? [serpent] : []), ...(boss ? [boss] : [])],
      regions: [{ ...region, label: `${actors.length} things awake`, active: true }],
      placeName: (point: Vector): string => tileName(level.map, point),
    };
  },
};

function playUnlessWaiting(run: Run): void {
  const intent = intentOf(run.seats[0], run.astronaut);
  if (waitsToStart(run, intent)) run.waitedTicks++;
  else play(run, intent);
}
