import * as v from "valibot";
import { placeAmong } from "#engine/model/mode";
import { COUNT, COUNTS, type Counts, restoreCounts, type StageStart, type Stages } from "#engine/model/stage";
import { placeOf, startWave } from "./campaign";
import type { Cannon } from "./defence/cannon";
import { WEAPONS } from "./defence/power-ups";
import type { Invaders } from "./state";

interface Carried {
  /** The wave's name, its place among the files, and the loops finished before it. */
  readonly wave: string;
  readonly index: number;
  readonly loop: number;
  /** How many more must be won after this one, or null if there is no end. */
  readonly wavesLeft: number | null;
  readonly weapon: Cannon["weapon"];
  readonly hasShield: boolean;
  readonly record: Counts;
}

/** Each wave is a stage. */
export const waveStages: Stages<Invaders, Carried> = {
  idOf: ({ waveNumber }: Invaders): string => `wave-${waveNumber}`,
  titleOf: ({ waveNumber }: Invaders): string => `Wave ${waveNumber}`,

  carry(game: Invaders): Carried {
    const { waves, waveNumber, finalWave, cannon, record } = game;
    const { index, loop } = placeOf(game);
    return {
      wave: waves[index]?.[0] ?? "",
      index,
      loop,
      wavesLeft: finalWave === null ? null : finalWave - waveNumber,
      weapon: cannon.weapon && { ...cannon.weapon },
      hasShield: cannon.hasShield,
      record: { ...record },
    };
  },

  schema: v.object({
    wave: v.string(),
    index: COUNT,
    loop: COUNT,
    wavesLeft: v.nullable(COUNT),
    // A weapon that this release lacks is dropped.
    weapon: v.fallback(
      v.nullable(v.object({ kind: v.picklist(WEAPONS), ticks: v.pipe(COUNT, v.minValue(1)) })),
      null,
    ),
    hasShield: v.boolean(),
    record: COUNTS,
  }),

  restart(game: Invaders, { score, lives, carried }: StageStart<Carried>): void {
    const { wave, index, loop, wavesLeft, weapon, hasShield, record } = carried;

    game.waveNumber = loop * game.waves.length + placeAmong(new Map(game.waves), wave, index) + 1;
    game.finalWave = wavesLeft === null ? null : game.waveNumber + wavesLeft;
    game.score = score;
    game.lives = lives;
    game.cannon.weapon = weapon;
    game.cannon.hasShield = hasShield;
    restoreCounts(game.record, record);
    startWave(game);
  },
};
