// Plays a pinned recording. This file runs in every JavaScript engine, so it needs neither Node nor a page.

import { levelsOf } from "#content/levels";
import { checksum } from "#engine/model/checksum";
import { GameplayModel, replayOf } from "#engine/model/gameplay-model";
import { readRecording } from "#engine/model/recording";
import { findGame } from "#games/registry";

/** The trace has this many characters for each tick. */
const TRACE_WIDTH = 2;

const float = new Float64Array(1);
const halves = new Int32Array(float.buffer);

/** What a player could see and hear of one tick. It does not depend on the names of the state's fields. */
function traceOf(model, events) {
  const { score, lives, player } = model.getStatus();
  const { camera, sprites, bullets } = model.getSprites();
  let sum = checksum(events.map(({ type }) => type).join());
  const add = (value) => {
    float[0] = value + 0;
    sum = Math.imul(sum ^ halves[0], 0x01000193) ^ Math.imul(halves[1], 0x9e3779b1);
  };

  [score, lives].forEach(add);
  for (const { x, y } of [player, camera, ...events, ...sprites]) [x, y].forEach(add);
  for (const { x, y, count } of bullets) for (const column of [x, y]) column.subarray(0, count).forEach(add);
  return ((sum >>> 0) % 36 ** TRACE_WIDTH).toString(36).padStart(TRACE_WIDTH, "0");
}

export function playPin({ setup, ticks, inputs }) {
  const game = findGame(setup.mode);
  const model = new GameplayModel(game.mode, setup, levelsOf(game));
  const eventTypes = new Set();
  let trace = "";

  model.pilots.push(replayOf(readRecording(inputs)));
  for (let tick = 0; tick < ticks; tick++) {
    const events = model.step();
    for (const { type } of events) eventTypes.add(type);
    trace += traceOf(model, events);
  }
  return { score: model.getStatus().score, hash: model.hash(), trace, eventTypes };
}

/** How a recording plays otherwise than it was pinned, or null if it plays the same. */
export function differenceFrom(pin) {
  const { score, hash, trace } = playPin(pin);
  const first = [...trace].findIndex((character, index) => character !== pin.trace[index]);
  const ending = `It ends with score ${score} and hash ${hash}, pinned as ${pin.score} and ${pin.hash}.`;

  if (first >= 0)
    return `${pin.setup.mode} first differs at tick ${Math.floor(first / TRACE_WIDTH)}. ${ending}`;
  if (score === pin.score && hash === pin.hash) return null;
  return `${pin.setup.mode} looks the same at every tick, but its state differs. ${ending}`;
}
