// Bots play each game in Node. The busiest stretch of each becomes a saved run, and the actions that follow it.

import { RunSaver } from "#engine/model/saved-run";
import { seconds } from "#engine/model/units";
import { findGame } from "#games/registry";
import { botGame, INVULNERABLE } from "../play";

/** The browser plays this much first, since a player who gets so far has warm code. */
const LEAD_IN = seconds(10);
const STRETCH = seconds(20);
const LOOK_EVERY = 30;

const hasSpread = ({ cannons }) => cannons.some(({ weapon }) => weapon?.kind === "spread");

/** Where the bot would not get so far, it cannot be hurt. `weight` favours what the scene is about. */
const RUNS = [
  {
    name: "Invaders, two cannons with Spread",
    id: "invaders",
    minutes: 5,
    setup: { difficulty: "master", level: "wave-20", options: { players: 2 } },
    isInvulnerable: true,
    weight: (state) => (hasSpread(state) ? 1 : 0.1),
  },
  {
    name: "Duel, every rule on",
    id: "duel",
    minutes: 2,
    setup: {
      difficulty: "inhuman",
      level: "swarm",
      options: { set: 5, capsules: "on", ricochets: "on", walls: "on", sudden: "on", handicap: "cyan-2" },
    },
  },
  {
    name: "Bullet Hell, the densest attack",
    id: "bullet-hell",
    minutes: 12,
    setup: { difficulty: "inhuman", options: { variant: "rush" } },
    isInvulnerable: true,
  },
  {
    name: "Onslaught, the thickest horde",
    id: "bullet-hell",
    minutes: 15,
    setup: { difficulty: "master", options: { variant: "onslaught" } },
    isInvulnerable: true,
  },
  { name: "Space Escape, the serpent", id: "side-scroll", minutes: 2, setup: { level: "rift" } },
];

function thingsOnShow(model) {
  const { sprites, bullets } = model.getSprites();
  return bullets.reduce((sum, { count }) => sum + count, sprites.length);
}

/** Plays to the end, and returns the tick at which the busiest stretch begins. */
function busiestTick(model, { minutes, isInvulnerable, weight = () => 1 }) {
  const sums = [0];
  model.step(isInvulnerable ? [INVULNERABLE] : []);
  while (model.state.tick < seconds(minutes * 60) && model.decidedWinner() === null) {
    model.step();
    if (model.state.tick % LOOK_EVERY === 0)
      sums.push(sums.at(-1) + thingsOnShow(model) * weight(model.state));
  }

  const loads = sums
    .slice(0, -1 - STRETCH / LOOK_EVERY)
    .map((sum, at) => sums[at + STRETCH / LOOK_EVERY] - sum);
  const late = loads.fill(0, 0, LEAD_IN / LOOK_EVERY + 1);
  return late.indexOf(Math.max(...late)) * LOOK_EVERY;
}

function storedRun(game, model) {
  return {
    version: 2,
    id: "bench",
    date: "2027-01-01T00:00:00.000Z",
    ended: false,
    rank: model.state.setup.difficulty,
    rules: game.rulesVersion,
    isDaily: false,
    wasSlowed: false,
    series: { tally: [0, 0], nicknames: ["", ""] },
    standing: null,
    row: null,
    run: new RunSaver(game, model).save(),
  };
}

export function busyScenes() {
  return RUNS.map((run) => {
    const game = findGame(run.id);
    const model = botGame(game, "expert", { seed: "bench", ...run.setup });
    const from = busiestTick(model, run);
    const [first, until] = [from - LEAD_IN, from + STRETCH];

    return {
      name: run.name,
      record: storedRun(game, model.seek(first)),
      actions: Object.fromEntries([...model.recording].filter(([tick]) => tick >= first && tick < until)),
      from,
      until,
      things: Math.max(...[from, from + STRETCH / 2, until].map((tick) => thingsOnShow(model.seek(tick)))),
      score: model.seek(until).getStatus().score,
    };
  });
}
