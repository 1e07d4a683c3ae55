import { playOut, startGame } from "#games/game";
import { sideScroll } from "#games/side-scroll/game";

const KEY_OF = { left: "KeyA", right: "KeyD", jump: "Space", sprint: "KeyJ", roll: "KeyK" };

/** The keys with which the autopilot finishes a level as a newcomer gets it, by tick. */
export function winningKeys(files) {
  const setup = {
    mode: "side-scroll",
    difficulty: "rogue",
    seed: "1",
    level: "own",
    options: { singleLevel: true },
  };
  const levels = new Map([["own", sideScroll.format.read(files)]]);
  const { recording, state } = playOut(startGame(sideScroll, setup, levels, "expert"), 20_000);
  const keyOf = ({ type, control }) => [type === "press" ? "keydown" : "keyup", KEY_OF[control]];
  return [...[...recording].map(([tick, actions]) => [tick, actions.map(keyOf)]), [state.tick, []]];
}
