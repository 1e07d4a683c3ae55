import { checksum } from "#engine/model/checksum";
import { seconds } from "#engine/model/units";

const SPAN = seconds(10);

/** Plays so many ticks. For each ten seconds it gives the score, the lives and a checksum of all events. */
export function transcriptOf(model, ticks) {
  const lines = [];
  let told = "";

  for (let tick = 1; tick <= ticks; tick++) {
    for (const { type, x, y, points, text, amount } of model.step())
      told += JSON.stringify([tick, type, x, y, points, text, amount]);
    if (tick % SPAN !== 0 && tick !== ticks) continue;

    const { score, lives } = model.getStatus();
    lines.push(`${score} ${lives} ${checksum(told)}`);
    told = "";
  }
  return lines;
}
