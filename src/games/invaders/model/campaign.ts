import { type Levels, placeAmong, type Winner } from "#engine/model/mode";
import { seconds } from "#engine/model/units";
import { emit, type World } from "#engine/model/world";
import { buildBunkers } from "./defence/bunkers";
import { createCannon } from "./defence/cannon";
import { endGame } from "./defence/lives";
import { handOutPowerUps } from "./defence/power-ups";
import { FLOOR, MIDDLE } from "./field";
import { createBlock } from "./fleet/march";
import { waitForUfo } from "./fleet/ufo";
import { burstAllBullets } from "./hits";
import { awardMedal, medalsFor } from "./medals";
import { spawnMothership } from "./mothership/mothership";
import { createBullets, createShots } from "./projectiles";
import { rulesFor } from "./rules";
import type { Campaign, Invaders } from "./state";
import type { Wave } from "./wave";

const OPENING_TRUCE_TICKS: number = seconds(2);
export const INTERMISSION_TICKS: number = seconds(3.2);
/** Before the report, for a mothership's end to be seen. */
const AFTERGLOW_TICKS: number = seconds(1.2);
/** Each loop through the waves adds this to the tempo. */
const TEMPO_PER_LOOP = 0.2;

export function startCampaign(world: World<never>, levels: Levels<Wave>): Invaders {
  const rules = rulesFor(world.setup);
  const cannon = createCannon();
  const waveNumber = placeAmong(levels, world.setup.level) + 1;
  const wavesToWin = world.options.singleLevel ? 1 : rules.wavesToWin;

  const campaign: Campaign = {
    ...world,
    rules,
    cannon,
    teamAim: { x: cannon.x, speed: 0 },
    record: { kills: 0, medals: 0, livesLost: 0, streak: 0, bestStreak: 0 },
    waves: [...levels],
    waveNumber,
    finalWave: wavesToWin === null ? null : waveNumber + wavesToWin - 1,
    score: 0,
    lives: rules.lives,
    winner: null,
  };
  return withNewWave(campaign);
}

/** Follows a wave from its truce, through its mothership if it has one, to the next wave or the win. */
export function advanceCampaign(game: Invaders): void {
  if (game.truce > 0) game.truce--;
  if (game.lives === 0 || game.aliens.length > 0 || (game.mothership?.hull ?? 0) > 0) return;

  burstAllBullets(game);
  if (game.mothership) return;

  if (game.mothershipDue) spawnMothership(game, game.mothershipDue);
  else if (game.intermission === null) clearWave(game);
  else if (game.intermission > 0) awardMedal(game, INTERMISSION_TICKS - --game.intermission);
  else if (game.waveNumber === game.finalWave) endGame(game, 0);
  else if (game.capsules.length === 0) startNextWave(game);
}

export function decidedWinner({ lives, intermission, waveNumber, finalWave }: Invaders): Winner | null {
  if (lives === 0) return "enemy";
  return intermission !== null && waveNumber === finalWave ? 0 : null;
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
  const waveNumber = loop * levels.size + placeAmong(levels, game.waves[index]?.[0], index) + 1;

  if (game.finalWave !== null) game.finalWave += waveNumber - game.waveNumber;
  game.waves = [...levels];
  game.waveNumber = waveNumber;
  game.lives = Math.max(1, game.lives);
  Object.assign(game.cannon, createCannon(), { x: game.cannon.x });
  startWave(game);
}

/** True on the last wave of a loop. Never when there is only one wave. */
export function isLastWave(game: Campaign): boolean {
  return game.waves.length > 1 && placeOf(game).index === game.waves.length - 1;
}

function clearWave(game: Invaders): void {
  game.intermission = INTERMISSION_TICKS + (game.wave.mothership ? AFTERGLOW_TICKS : 0);
  game.medals = medalsFor(game);
  emit(game, isLastWave(game) ? "invasion-broken" : "wave-cleared", { x: MIDDLE, y: FLOOR });
}

function startNextWave(game: Invaders): void {
  game.waveNumber++;
  startWave(game);
}

/** The present wave's place among the files, and the loops finished before it. */
export function placeOf({ waveNumber, waves }: Campaign): { index: number; loop: number } {
  return { index: (waveNumber - 1) % waves.length, loop: Math.floor((waveNumber - 1) / waves.length) };
}

export function startWave(game: Invaders): void {
  Object.assign(game, withNewWave(game));
}

function withNewWave(campaign: Campaign): Invaders {
  const { index, loop } = placeOf(campaign);
  const [, wave] = campaign.waves[index] as Campaign["waves"][number];

  // Each wave has its own seed, so that an edited one restarts with the same random numbers.
  const { random, setup } = campaign;
  random.reseed(`${setup.seed}, wave ${campaign.waveNumber}`);

  const game: Invaders = {
    ...campaign,
    wave,
    tempo: 1 + loop * TEMPO_PER_LOOP,
    shots: createShots(),
    bullets: createBullets(),
    ...createBlock(wave.formation, FLOOR - wave.height, campaign.tick),
    bunkers: buildBunkers(campaign.rules, wave),
    capsules: [],
    ufo: null,
    mothership: null,
    mothershipDue: wave.mothership,
    truce: OPENING_TRUCE_TICKS,
    ufoTimer: waitForUfo(random),
    diveTimer: seconds(wave.diveEvery),
    intermission: null,
    report: { shots: 0, misses: 0, wasHit: false },
    medals: [],
    startedAt: campaign.tick,
  };
  handOutPowerUps(game.aliens, wave.powerUps, random);
  if (campaign.rules.freeShield) campaign.cannon.hasShield = true;

  emit(campaign, "wave-started", { x: MIDDLE, y: FLOOR }, { text: wave.title, amount: campaign.waveNumber });
  return game;
}
