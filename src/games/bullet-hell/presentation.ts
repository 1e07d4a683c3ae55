import type { Levels } from "#engine/model/mode";
import {
  difficultyPresets,
  type GamePresentation,
  type Progress,
  type Result,
  type Start,
} from "#games/presentation";
import { DAILY, today } from "#games/seed";
import { attackFiles } from "./attack-files";
import { controls } from "./controls";
import { help } from "./help";
import { BOSSES } from "./model/bosses";
import { STEERING } from "./model/player/flight";
import { decidedWinner } from "./model/progression";
import { currentSector, type Run } from "./model/run";
import type { SectorTable } from "./model/sector/sector-table";
import { bulletHellCues } from "./view/cues";
import { drawPoster } from "./view/poster";
import { view } from "./view/view";

export const presentation: GamePresentation<Run, SectorTable> = {
  title: "Bullet Hell",
  tagline: "Hunt, teleport, and face three bosses.",
  poster: drawPoster,
  help,
  presets: difficultyPresets({
    rogue: "Slow, thin fire, a hull that mends, and bombs that save you.",
    classic: "The patterns as they were drawn.",
    master: "Faster, denser, with narrower gaps.",
    inhuman: "Up to a thousand bullets at once.",
  }),
  starts,
  options: {
    heading: "Bullet Hell",
    rows: [
      {
        id: STEERING.option,
        label: "Steering",
        choices: [
          [STEERING.byNose, "Turn and thrust"],
          [STEERING.byScreen, "Screen-relative"],
        ],
        initial: STEERING.byNose,
        live: true,
      },
    ],
  },
  showsSeed: true,
  controls,
  controlsCardBottom: 352,
  view,
  cues: bulletHellCues,
  music,
  result,
};

const SECTOR_MUSIC: Readonly<Record<SectorTable["backdrop"], string>> = {
  "nebula-teal": "open-space",
  "nebula-ember": "embers",
  "nebula-violet": "dusk",
};

function music(run: Run): string {
  if (!run.fight) return SECTOR_MUSIC[currentSector(run).backdrop];
  return run.fight.boss.name === "professor" ? "rift" : "boss";
}

function starts(progress: Progress, levels: Levels<SectorTable>): Start[] {
  const reached = [...levels].slice(1).filter(([level]) => progress.has(level));
  const met = attackFiles.value.filter(({ id }) => progress.has(id));

  return [
    { label: "New sectors", hint: "Three fresh maps, from a new seed." },
    { label: "Daily", hint: `The same maps for everyone on ${today()} (UTC).`, seed: DAILY },
    ...reached.map(([level, { name }]) => ({
      label: `From ${name}`,
      hint: "Lends the upgrades of the sectors before it. Unranked.",
      level,
    })),
    ...met.map(({ id, title, boss }) => ({
      label: `Practice: ${title}`,
      hint: `One attack of ${BOSSES[boss].title}, unranked.`,
      level: id,
    })),
  ];
}

function result(run: Run): Result {
  const { fight, record, practice } = run;
  const attack = fight?.attacks[Math.min(fight.index, fight.attacks.length - 1)];
  const where = attack?.title ?? currentSector(run).name;
  const isWon = decidedWinner(run) === 0;
  const victory = practice || !fight ? `${where} survived` : `${BOSSES[fight.boss.name].title} is beaten`;

  return {
    headline: isWon ? victory : `Lost ${attack ? "to" : "in"} ${where}`,
    note: isWon ? `Cleared, ${record.flawless} flawless` : where,
    facts: [
      ["Kills", `${record.kills} (chain of ${record.bestChain})`],
      ["Sites cleared", String(record.sites)],
      ["Attacks broken", `${record.attacksBroken} (${record.flawless} flawless)`],
    ],
  };
}
