// Matches that count as a person's: a bot's actions go in from outside.

import { Random } from "#engine/model/random";
import { Match } from "#games/match";
import { presentationOf } from "#games/presentations";
import { sideScroll } from "#games/side-scroll/game";
import { INVULNERABLE, press, release } from "../play";

export const PAGE = "https://someone.github.io/farside-arcade/index.html?mode=duel#old";

export function matchFor(game, changes = {}, presetId = "rogue", chosen = {}) {
  const preset = presentationOf(game).presets.find(({ id }) => id === presetId);
  return Match.start({ game, preset, seed: "1", ...changes }, chosen);
}

/** Plays a bot's actions into a match until `isDone`, or to its end. */
export function play(match, act, isDone = () => false) {
  while (!match.isOver && !isDone(match.model.state)) match.model.step(act(match.model.state));
  return match;
}

/** Runs right while it jumps, sprints, rolls and turns at random, about twelve key changes a second. */
export function masher(seed) {
  const random = new Random(seed);
  const held = { right: 0.85, left: 0.15, jump: 0.5, sprint: 0.5, roll: 0.2 };

  return ({ tick }) => [
    ...(tick === 0 ? [INVULNERABLE, { type: "aid", aid: "chaserStopped", on: true }] : []),
    ...Object.entries(held).flatMap(([control, often]) =>
      random.chance(0.1) ? [random.chance(often) ? press(control) : release(control)] : [],
    ),
  ];
}

/** The tutorial, as the autopilot plays it after standing still for so many ticks. */
export function tutorialActions(wait = 0) {
  const match = matchFor(sideScroll, { level: "tutorial" });
  const pilot = sideScroll.autopilot(match.model.state.setup, 0);
  const { recording } = play(match, (run) => (run.tick < wait ? [] : pilot(run))).model;
  return ({ tick }) => recording.get(tick);
}
