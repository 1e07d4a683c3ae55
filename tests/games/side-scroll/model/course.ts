import { sideScroll } from "#games/side-scroll/game";
import { autopilotGame, newGame, run } from "../../../play";

/** Level files by role, such as `{ ground: "10 2 0 0" }`. */
export function filesOf(texts) {
  return Object.entries(texts).map(([role, text]) => ({ path: `own/${role}.txt`, text }));
}

/**
 * Unless told otherwise: flat ground 200 tiles long to stand on in row 4, full gravity, no serpent, and the
 * start in column 5. `level` holds further lines of level.txt, parted by "|".
 */
export function levelOf({ level = "", ground = "100 2 0 0", float = "" } = {}) {
  const usual = ["gravity 1", "serpent 0", "start 5 4"].filter((line) => !level.includes(line.split(" ")[0]));
  return sideScroll.format.read(
    filesOf({ ground, float, level: [...usual, ...level.split("|")].join("\n") }),
  );
}

const OWN = { level: "own", options: { singleLevel: true } };

/** A game on such a level, with the astronaut settled on the ground. */
export function gameOn(texts = {}, changes = {}) {
  const model = newGame(sideScroll, { ...OWN, ...changes }, new Map([["own", levelOf(texts)]]));
  run(model, 2);
  return model;
}

export function autopilotOn(level, changes = {}) {
  return autopilotGame(sideScroll, { ...OWN, ...changes }, new Map([["own", level]]));
}

/** The astronaut's feet in tiles, as level files count them. */
export function feetOf({ state: { astronaut, level } }) {
  return { x: astronaut.x / 16, y: level.map.height - astronaut.y / 16 };
}

/** The debug action that stands the astronaut in the middle of a tile. */
export function placeAt({ state }, column, row) {
  return { type: "place", x: (column + 0.5) * 16, y: (state.level.map.height - row) * 16 };
}

/** Steps until `holds()`, with the actions on the first tick, and returns the events. */
export function runTill(model, holds, actions = []) {
  const events = model.step(actions);
  for (let tick = 0; !holds(); tick++) {
    if (tick > 6000) throw new Error(`Never came true: ${holds}`);
    events.push(...model.step());
  }
  return events;
}
