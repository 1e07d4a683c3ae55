// The way through a game: story card, level, exit, story card, and so on to the end.

import { wasPressed } from "#engine/model/controller";
import type { Levels, Winner } from "#engine/model/mode";
import { isTrial, trialOf } from "#engine/model/time-trial";
import { emit, type World } from "#engine/model/world";
import { cutCamera } from "./camera";
import { difficultyRules } from "./difficulty";
import { hasLives, isJourney, ROUTE, routeThrough, stopAfter, WORLDS } from "./journey";
import { type Level, TUTORIAL } from "./level";
import { createLevelState, resetSurroundings, swapLevel } from "./level-state";
import { fixBeat } from "./phases/start-line";
import { type CardName, enterPhase, type Run } from "./run";

export const FIRST_LEVEL = "lunar";

/** The levels of a full run, each with the card that comes before it. */
export const CAMPAIGN: ReadonlyMap<string, CardName> = new Map([
  [FIRST_LEVEL, "intro"],
  ["mars", "to-mars"],
  ["europa", "to-europa"],
  ["rift", "to-rift"],
]);

/** What people call the shipped levels. */
export const PLACES: ReadonlyMap<string, string> = new Map([
  [TUTORIAL, "Tutorial"],
  [FIRST_LEVEL, "Moon"],
  ["mars", "Mars"],
  ["europa", "Europa"],
  ["rift", "Rift"],
]);

export function startRun(world: World<never>, levels: Levels<Level>): Run {
  const [name, level] = firstLevel(world, levels);
  const run: Run = {
    ...world,
    ...createLevelState(world, name, level),
    levels,
    phase: "play",
    phaseAge: 0,
    card: "intro",
    score: 0,
    lives: difficultyRules(world).lives,
    livesLost: 0,
    crystalsFound: 0,
    relicsFound: 0,
    levelsCleared: 0,
  };

  const isFullRun = name === FIRST_LEVEL && !standsAlone(run);
  if (!isFullRun) run.unranked ??= whyUnranked(run);
  loadLevel(run, name, level);

  const card = isFullRun ? "intro" : journeyCard(run);
  if (card) showCard(run, card);
  else beginPlay(run);
  return run;
}

function whyUnranked({ options }: Run): string {
  if (isTrial(options)) return "A trial keeps your best time instead";
  return isJourney(options)
    ? "The journey keeps your progress instead"
    : "Only a run from the start of the Moon is ranked";
}

/** The game ends with this level. */
function standsAlone(run: Run): boolean {
  return run.options.singleLevel === true || !hasLives(run) || !CAMPAIGN.has(run.levelName);
}

function tellsJourney({ options }: Run): boolean {
  return isJourney(options) && !options.singleLevel;
}

/** A world's card comes before its first level, until that has been cleared. */
function journeyCard(run: Run): CardName | undefined {
  if (!tellsJourney(run) || run.options.wasCleared) return undefined;

  const world = WORLDS.find(
    (name) => routeThrough(name).find((stop) => run.levels.has(stop)) === run.levelName,
  );
  return world && CAMPAIGN.get(world);
}

function wantedLevel(world: World, levels: Levels<Level>): string {
  return world.setup.level ?? (hasLives(world) ? undefined : stopAfter(TUTORIAL, levels)) ?? FIRST_LEVEL;
}

/** The level asked for. While its files are broken, another stands in. */
function firstLevel(world: World, levels: Levels<Level>): [string, Level] {
  const name = [wantedLevel(world, levels), ...CAMPAIGN.keys(), ...levels.keys()].find((known) =>
    levels.has(known),
  );
  return [name as string, levels.get(name as string) as Level];
}

export function loadLevel(run: Run, name: string, level: Level): void {
  Object.assign(run, createLevelState(run, name, level));
  if (isTrial(run.options)) fixBeat(run);
  resetSurroundings(run);
  cutCamera(run);
  if (CAMPAIGN.has(name) && hasLives(run)) run.milestones.push({ id: name });
}

function showCard(run: Run, card: CardName): void {
  run.card = card;
  enterPhase(run, "card");
}

export function beginPlay(run: Run): void {
  enterPhase(run, "play");
  // A trial begins standing on its start line, with no banner to sit through at each restart.
  if (isTrial(run.options)) run.astronaut.isGrounded = true;
  else emit(run, "level-start", run.astronaut, { text: run.level.title });
}

export function readCard(run: Run): void {
  const [controller] = run.seats;
  if (!wasPressed(controller, "jump") && !wasPressed(controller, "skip")) return;

  emit(run, "card", run.astronaut);
  if (run.card === "outro") enterPhase(run, "won");
  else beginPlay(run);
}

/** The planet that follows this one in this run, if any does. */
function nextLevel(run: Run): string | undefined {
  const { levelName, levels } = run;
  if (standsAlone(run)) return undefined;

  const route = [...CAMPAIGN.keys()];
  return route.slice(route.indexOf(levelName) + 1).find((later) => levels.has(later));
}

/** What this level's time and ghost are kept under. */
export function lapName({ levelName, options }: Run): string {
  return isTrial(options) ? trialOf(levelName) : levelName;
}

/** The time and the next level are earned at the exit, not after its scene. */
export function noteLevelCleared(run: Run): void {
  const next = isJourney(run.options) ? stopAfter(run.levelName, run.levels) : nextLevel(run);
  run.milestones.push({ id: lapName(run), ticks: run.clock }, ...(next ? [{ id: next }] : []));
}

export function decidedWinner(run: Run): Winner | null {
  const { phase, card, lives } = run;
  if (lives === 0) return "enemy";
  const isLastExit = phase === "leaving" && !nextLevel(run);
  return isLastExit || phase === "won" || (phase === "card" && card === "outro") ? 0 : null;
}

/** After the exit: the next planet's card, the outro, or for a level that stands alone, the win. */
export function travelOn(run: Run): void {
  const { levelName, levels } = run;
  const endsJourney = tellsJourney(run) && levelName === ROUTE.at(-1);
  if (standsAlone(run) && !endsJourney) {
    enterPhase(run, "won");
    return;
  }

  const name = nextLevel(run);
  if (name) {
    loadLevel(run, name, levels.get(name) as Level);
    refillLives(run);
  }
  showCard(run, CAMPAIGN.get(name ?? "") ?? "outro");
}

function refillLives(run: Run): void {
  const { lives, refillsLives } = difficultyRules(run);
  if (refillsLives) run.lives = Math.max(run.lives, lives);
}

/** If the level in play has gone, the run stays in it as it was. */
export function reloadLevels(run: Run, levels: Levels<Level>): void {
  const wanted = wantedLevel(run, levels);
  const awaited = run.levelName !== wanted && run.levelsCleared === 0 ? levels.get(wanted) : undefined;
  const edited = levels.get(run.levelName);
  run.levels = levels;

  if (awaited) {
    loadLevel(run, wanted, awaited);
    beginPlay(run);
  } else if (edited && edited !== run.level) swapLevel(run, edited);
}
