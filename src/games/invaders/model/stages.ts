import * as v from "valibot";
import { placeAmong } from "#engine/model/mode";
import { COUNT, COUNTS, type Counts, restoreCounts, type StageStart, type Stages } from "#engine/model/stage";
import { placeOf, startWave, waveName } from "./campaign";
import type { Cannon } from "./defence/cannon";
import { WEAPONS } from "./defence/weapons";
import { TOP_MULTIPLIER } from "./scoring/chain";
import { chargeGauge } from "./scoring/gauge";
import type { Invaders } from "./state";

/** What one cannon brings to a wave. */
interface Kit extends Pick<Cannon, "weapon" | "hasShield"> {
  readonly multiplier: number;
}

/** Its own kit is seat 0's. */
interface Carried extends Kit {
  /** The wave's name, its place among the files, the loops finished before it, and the waves in a loop. */
  readonly wave: string;
  readonly index: number;
  readonly loop: number;
  readonly loopLength: number;
  /** How many more must be won after this one, or null if there is no end. */
  readonly wavesLeft: number | null;
  readonly partner: Kit | null;
  readonly charge: number;
  readonly record: Counts;
}

/** The waves in a loop, for a run that was saved without saying. */
const FIRST_LOOP_LENGTH = 12;

const KIT: v.GenericSchema<unknown, Kit> = v.object({
  // A weapon that this release lacks is dropped.
  weapon: v.fallback(
    v.nullable(v.object({ kind: v.picklist(WEAPONS), ticks: v.pipe(COUNT, v.minValue(1)) })),
    null,
  ),
  hasShield: v.boolean(),
  multiplier: v.fallback(v.pipe(COUNT, v.minValue(1), v.maxValue(TOP_MULTIPLIER)), 1),
});

function kitOf({ weapon, hasShield, chain }: Cannon): Kit {
  return { weapon: weapon && { ...weapon }, hasShield, multiplier: chain.multiplier };
}

function equip(cannon: Cannon, { weapon, hasShield, multiplier }: Kit): void {
  cannon.weapon = weapon;
  cannon.hasShield = hasShield;
  cannon.chain.multiplier = multiplier;
}

/** Each wave is a stage. */
export const waveStages: Stages<Invaders, Carried> = {
  idOf: ({ waveNumber }: Invaders): string => `wave-${waveNumber}`,
  titleOf: ({ waveNumber }: Invaders): string => `Wave ${waveNumber}`,

  carry(game: Invaders): Carried {
    const { waves, waveNumber, finalWave, cannons, gauge, record } = game;
    return {
      wave: waveName(game),
      ...placeOf(game),
      loopLength: waves.length,
      wavesLeft: finalWave === null ? null : finalWave - waveNumber,
      ...kitOf(cannons[0]),
      partner: cannons[1] ? kitOf(cannons[1]) : null,
      charge: gauge.charge,
      record: { ...record },
    };
  },

  schema: v.intersect([
    KIT,
    v.object({
      wave: v.string(),
      index: COUNT,
      loop: COUNT,
      loopLength: v.optional(COUNT, FIRST_LOOP_LENGTH),
      wavesLeft: v.nullable(COUNT),
      partner: v.nullish(KIT, null),
      charge: v.optional(COUNT, 0),
      record: COUNTS,
    }),
  ]),

  restart(game: Invaders, { score, lives, carried }: StageStart<Carried>): void {
    const { wave, index, loop, loopLength, wavesLeft, partner, charge, record } = carried;
    const { cannons, waves, rules } = game;

    game.waveNumber = loop * loopLength + placeAmong(new Map(waves), wave, index) + 1;
    // A run that had no end gets one if it has not yet passed the last wave.
    const ending = rules.hasEnding && game.waveNumber <= waves.length ? waves.length : null;
    game.finalWave = wavesLeft === null ? ending : game.waveNumber + wavesLeft;
    game.score = score;
    game.lives = lives;

    equip(cannons[0], carried);
    if (cannons[1] && partner) equip(cannons[1], partner);
    chargeGauge(game, charge);
    restoreCounts(game.record, record);
    startWave(game);
  },
};
