import { levelsOf } from "#content/levels";
import { checksum, jsonOf } from "#engine/model/checksum";
import { startingPoints } from "#games/game";
import { autopilotGame, newGame } from "../play";
import { randomInput } from "./random-input";

/** Options that set a way to play apart. */
const VARIANTS = {
  invaders: [
    { custom: true },
    { singleLevel: true },
    { variant: "original" },
    { players: 2 },
    { players: 2, partner: "computer" },
  ],
  duel: [
    { players: 2 },
    { set: 3, capsules: "on", ricochets: "on", walls: "on", sudden: "on", handicap: "cyan-2" },
    { variant: "ladder", rival: "magpie" },
  ],
  "bullet-hell": [
    { steering: "screen" },
    { stress: 50 },
    { ship: "shrike", build: "storm" },
    { ship: "condor", build: "hive" },
    { variant: "onslaught" },
    { variant: "rush" },
  ],
  "side-scroll": [{ singleLevel: true }, { variant: "journey" }, { variant: "trial" }],
};

/** Plays on after any win. A "meddled" game is the autopilot's, with stray presses and changes of option. */
export function play(game, setup, player, ticks) {
  const model = (player === "random" ? newGame : autopilotGame)(game, setup);
  const input = randomInput(game, setup.seed);
  const steering = (step) => ({ type: "option", id: "steering", value: step % 2 ? "nose" : "screen" });

  for (let step = 0; step < ticks; step++) {
    const isMeddling = player === "random" || (player === "meddled" && step % 7 === 0);
    const actions = isMeddling ? input() : [];
    if (isMeddling && step % 301 === 0) actions.push(steering(step));
    model.step(model.checkWinner() === null ? actions : [{ type: "go-on" }]);
  }
  return model;
}

export function waysToStart(game) {
  return [
    ...[null, ...startingPoints(game, levelsOf(game))].map((level) => ({ level })),
    ...VARIANTS[game.id].map((options) => ({ options })),
  ];
}

/** What `hash()` covers, less the levels, which would take most of the time. */
export const stateOf = ({ state }) => checksum(jsonOf({ ...state, levels: null, level: null }));
