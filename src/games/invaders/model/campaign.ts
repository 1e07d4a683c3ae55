import { type Levels, placeAmong, type Winner } from "#engine/model/mode";
import { seconds } from "#engine/model/units";
import { emit, type World } from "#engine/model/world";
import { closeBonusRound, startBonusRound } from "./bonus-round";
import { buildBunkers } from "./defence/bunkers";
import { createCannon, createCannons } from "./defence/cannon";
import { endGame } from "./defence/lives";
import { handOutPowerUps } from "./defence/power-ups";
import { FLOOR, MIDDLE } from "./field";
import { POINTS_PER_LIFE, playFinale } from "./finale";
import { stageEntrance } from "./fleet/flights";
import { createBlock } from "./fleet/march";
import { GOLDEN_WAIT_TICKS, waitForUfo } from "./fleet/ufo";
import { awardMedal, medalsFor } from "./medals";
import { spawnMothership } from "./mothership/flight";
import { burstAllBullets, createBullets, createShots } from "./projectiles";
import { partnerIn, type Rules, rulesFor } from "./rules";
import { forgetLines } from "./scoring/chain";
import type { Campaign, Invaders } from "./state";
import { type NamedWave, opensWorld, type Wave } from "./wave";

const OPENING_TRUCE_TICKS: number = seconds(2);
export const INTERMISSION_TICKS: number = seconds(3.2);
/** Before the report, for a mothership's end to be seen. */
const AFTERGLOW_TICKS: number = seconds(1.2);
/** Each loop through the waves adds this to the tempo. */
const TEMPO_PER_LOOP = 0.2;
/** Two cannons clear a wave in half the time, and so face a quicker enemy. */
const PAIR_TEMPO = 1.35;

export function startCampaign(world: World<never>, levels: Levels<Wave>): Invaders {
  const { setup } = world;
  const rules = rulesFor(setup);
  const waves = wavesFor(world, rules, levels);
  const waveNumber = placeAmong(levels, setup.level) + 1;
  const earlyWin = waveNumber - 1 + (rules.earlyWin ?? waves.length);
  const finalWave = rules.hasEnding ? Math.min(earlyWin, waves.length) : null;

  return withNewWave({
    ...world,
    rules,
    cannons: createCannons(partnerIn(setup) !== undefined),
    gauge: { charge: 0, isOverdrive: false },
    record: { kills: 0, medals: 0, livesLost: 0, streak: 0, bestStreak: 0, lines: 0, rescues: 0 },
    waves,
    firstWave: waveNumber,
    waveNumber,
    finalWave: world.options.singleLevel ? waveNumber : finalWave,
    score: 0,
    lives: rules.lives,
    winner: null,
  });
}

/** Follows a wave from its truce, through its mothership and bonus round, to the next wave or the win. */
export function advanceCampaign(game: Invaders): void {
  if (game.truce > 0) game.truce--;
  if (game.lives === 0 || game.aliens.length > 0 || (game.mothership?.hull ?? 0) > 0) return;

  burstAllBullets(game);
  if (game.mothership) return;
  if (game.medals.length === 0 && !game.mothershipDue) game.medals = medalsFor(game);

  if (game.mothershipDue) spawnMothership(game, game.mothershipDue);
  else if (game.bonusDue) startBonusRound(game, game.bonusDue);
  else if (game.bonus) closeBonusRound(game, game.bonus);
  else if (game.intermission === null) clearWave(game);
  else if (game.intermission > 0) awardMedal(game, INTERMISSION_TICKS - --game.intermission);
  else if (isCampaignWon(game)) playFinale(game);
  else if (game.waveNumber === game.finalWave) endGame(game, 0);
  else if (game.capsules.length === 0) startNextWave(game);
}

export function decidedWinner({ lives, intermission, waveNumber, finalWave }: Invaders): Winner | null {
  if (lives === 0) return "enemy";
  return intermission !== null && waveNumber === finalWave ? 0 : null;
}

export function wavesCleared({ waveNumber, firstWave, intermission }: Invaders): number {
  return waveNumber - firstWave + (intermission === null ? 0 : 1);
}

export function canGoOn(game: Invaders): boolean {
  return game.winner === 0 && !game.options.singleLevel;
}

/** A win before the last wave leaves that one to aim for. After it, there is no end. */
export function goOn(game: Invaders): void {
  game.winner = null;
  game.finalWave = game.waveNumber < game.waves.length ? game.waves.length : null;
  startNextWave(game);
}

/** Restarts the present wave, which is found by its name, as files may have come or gone before it. */
export function reloadWaves(game: Invaders, levels: Levels<Wave>): void {
  const { index, loop } = placeOf(game);
  const waves = wavesFor(game, game.rules, levels);
  const waveNumber = loop * waves.length + placeAmong(new Map(waves), waveName(game), index) + 1;

  if (game.finalWave !== null) {
    const wasToTheEnd = game.finalWave === game.waves.length && !game.options.singleLevel;
    game.finalWave = wasToTheEnd ? waves.length : game.finalWave + waveNumber - game.waveNumber;
  }
  game.waves = waves;
  game.waveNumber = waveNumber;
  game.lives = Math.max(1, game.lives);
  for (const cannon of game.cannons) Object.assign(cannon, createCannon(cannon.seat, cannon.x));
  startWave(game);
}

/** True on the last wave of a loop. Never when there is only one wave, or no ending. */
export function isLastWave(game: Campaign): boolean {
  return game.rules.hasEnding && game.waves.length > 1 && placeOf(game).index === game.waves.length - 1;
}

/** Call once the wave is cleared. */
function isCampaignWon(game: Campaign): boolean {
  return isLastWave(game) && game.waveNumber === game.finalWave && !game.options.singleLevel;
}

/** The present wave's place among the files, and the loops finished before it. */
export function placeOf({ waveNumber, waves }: Campaign): { index: number; loop: number } {
  return { index: (waveNumber - 1) % waves.length, loop: Math.floor((waveNumber - 1) / waves.length) };
}

export function waveName(game: Campaign): string {
  return game.waves[placeOf(game).index]?.[0] ?? "";
}

export function startWave(game: Invaders): void {
  Object.assign(game, withNewWave(game));
}

/** A lone level is somebody's own, and is played in any variant. */
function wavesFor({ options }: World, { ownWaves }: Rules, levels: Levels<Wave>): readonly NamedWave[] {
  return ownWaves === null || (options.singleLevel && levels.size === 1) ? [...levels] : ownWaves;
}

/** All points are paid at once, because a won game's score is stored at this tick. */
function clearWave(game: Invaders): void {
  game.intermission = INTERMISSION_TICKS + (game.wave.mothership ? AFTERGLOW_TICKS : 0);
  for (const { isWon, points } of game.medals) if (isWon) game.score += points;
  if (isCampaignWon(game)) game.score += POINTS_PER_LIFE * game.lives;
  if (game.waveNumber === game.finalWave) game.ufo = null;
  emit(game, isLastWave(game) ? "invasion-broken" : "wave-cleared", { x: MIDDLE, y: FLOOR });
}

function startNextWave(game: Invaders): void {
  game.waveNumber++;
  startWave(game);
}

function tempoOf({ waveNumber, rules, waves, cannons }: Campaign): number {
  const loops = Math.floor((waveNumber - 1) / (rules.wavesPerTempo ?? waves.length));
  return (1 + loops * TEMPO_PER_LOOP) * (cannons.length > 1 ? PAIR_TEMPO : 1);
}

function withNewWave(campaign: Campaign): Invaders {
  const { random, setup, rules, waves, waveNumber } = campaign;
  const { index } = placeOf(campaign);
  const [name, wave] = waves[index] as NamedWave;

  // Each wave has its own seed, so that an edited one restarts with the same random numbers.
  random.reseed(`${setup.seed}, wave ${waveNumber}`);
  const { block, aliens } = createBlock(wave.formation, wave.movement, FLOOR - wave.height, campaign.tick);

  const game: Invaders = {
    ...campaign,
    wave,
    tempo: tempoOf(campaign),
    shots: createShots(),
    bullets: createBullets(),
    block,
    aliens,
    bunkers: buildBunkers(rules, wave),
    capsules: [],
    ufo: null,
    mothership: null,
    mothershipDue: wave.mothership,
    bonus: null,
    bonusDue: null,
    fusionTimer: 0,
    truce: Math.max(OPENING_TRUCE_TICKS, stageEntrance(aliens, block, wave.entrance)),
    ufoTimer: wave.bonus ? GOLDEN_WAIT_TICKS : waitForUfo(random),
    diveTimer: seconds(wave.diveEvery),
    intermission: null,
    finaleAge: 0,
    report: { shots: 0, misses: 0, capsules: 0, wasHit: false, hasLanded: false },
    medals: [],
    startedAt: campaign.tick,
  };
  if (rules.hasCapsules) handOutPowerUps(aliens, wave.powerUps, random);
  for (const cannon of campaign.cannons) {
    cannon.hasShield ||= rules.freeShield;
    forgetLines(cannon);
  }

  if (index > 0 && opensWorld(waves, index)) campaign.milestones.push({ id: name });
  emit(campaign, "wave-started", { x: MIDDLE, y: FLOOR }, { text: wave.title, amount: waveNumber });
  return game;
}
