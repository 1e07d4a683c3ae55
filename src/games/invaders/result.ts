import type { Result } from "#games/presentation";
import { customNote } from "./custom";
import { isLastWave, placeOf } from "./model/campaign";
import { partnerIn } from "./model/rules";
import type { Invaders } from "./model/state";
import { SCENERY } from "./view/worlds";

export function result(game: Invaders): Result {
  const { winner, waveNumber, firstWave, record, options, rules, setup, cannons } = game;
  const victory = isLastWave(game) ? "Invasion broken" : "The base is safe";
  const defeat = game.report.hasLanded ? "They have landed" : "The base has fallen";
  const waves = firstWave > 1 ? `Waves ${firstWave} to ${waveNumber}` : `Wave ${waveNumber}`;
  const company = partnerIn(setup) === "computer" ? ", with the computer" : "";

  return {
    headline: winner === 0 ? victory : defeat,
    goOnLabel: isLastWave(game) ? "Go on, faster" : `Go on to wave ${waveNumber + 1}`,
    sequel: winner === 0 ? undefined : secondChance(game),
    facts: [
      ["Wave", String(waveNumber)],
      ["Aliens shot", String(record.kills)],
      cannons.length > 1 ? ["Rescues", String(record.rescues)] : ["Best streak", String(record.bestStreak)],
      ["Medals", String(record.medals)],
    ],
    note: options.custom ? customNote(rules) : waves + company,
  };
}

/** A campaign that was lost beyond the world where it began may start again from the world that it reached. */
function secondChance(game: Invaders): Result["sequel"] {
  const { waves, wave, firstWave, setup } = game;
  const index = waves.findIndex(([, { world }]) => world === wave.world);
  if (index < firstWave || placeOf(game).loop > 0) return undefined;

  const options = partnerIn(setup) === "computer" ? { partner: "computer" } : undefined;
  return { label: `From ${SCENERY[wave.world].name}`, level: waves[index]?.[0], options };
}
