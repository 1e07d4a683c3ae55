import { existsSync, writeFileSync } from "node:fs";
import { RecordingWriter } from "#engine/model/recording";
import { seconds } from "#engine/model/units";
import { GAMES } from "#games/registry";
import { autopilotGame } from "../play";
import { pathOfPin, readPin } from "./pins";
import { playPin } from "./play-pin";

/** Each recording runs until its goal: the event that ends its first boss, or the match. */
const PLANS = {
  invaders: { goal: "mothership-killed", difficulty: "rogue" },
  duel: { goal: "match-won", difficulty: "master" },
  "bullet-hell": { goal: "boss-killed", difficulty: "classic" },
  "side-scroll": { goal: "boss-beaten", difficulty: "classic" },
};
const LONGEST = seconds(600);

function record(game) {
  const { goal, difficulty } = PLANS[game.id];
  const model = autopilotGame(game, { difficulty, seed: "pin" });

  for (let step = 0; step < LONGEST; step++) {
    const events = model.step(model.checkWinner() === null ? [] : [{ type: "go-on" }]);
    if (!events.some(({ type }) => type === goal)) continue;

    const { setup, tick } = model.state;
    return { setup, ticks: tick, inputs: new RecordingWriter(model.recording).textUpTo(tick) };
  }
  throw new Error(`The autopilot did not reach "${goal}" in ${game.id}`);
}

/** Pins what each recording gives now. It is recorded afresh if it is named, or no longer reaches its goal. */
export function repin(idsToRecord) {
  const unknown = idsToRecord.find((id) => !Object.hasOwn(PLANS, id));
  if (unknown) throw new Error(`There is no game "${unknown}": choose from ${Object.keys(PLANS).join(", ")}`);

  for (const game of GAMES) {
    const old = existsSync(pathOfPin(game.id)) ? readPin(game.id) : null;
    const isKept = old && !idsToRecord.includes(game.id) && playPin(old).eventTypes.has(PLANS[game.id].goal);
    const { setup, ticks, inputs } = isKept ? old : record(game);
    const { score, hash, trace } = playPin({ setup, ticks, inputs });
    const change = trace === old?.trace ? "plays the same" : "PLAYS DIFFERENTLY";

    const pin = { setup, ticks, score, hash, inputs, trace };
    writeFileSync(pathOfPin(game.id), `${JSON.stringify(pin, null, 2)}\n`);
    console.log(`${game.id}: ${isKept ? change : "RECORDED AFRESH"}, score ${old?.score} -> ${score}`);
  }
}
