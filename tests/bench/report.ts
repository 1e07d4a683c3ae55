export function percentile(values, fraction) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * fraction)];
}

export function median(values) {
  return percentile(values, 0.5);
}

export function heading(text) {
  console.log(`\n${text}`);
}

/** Prints a figure, and whether it is within its target if it has one. */
export function report(what, value, unit, most, note) {
  const verdict = most === undefined ? "" : `  at most ${most}: ${value <= most ? "met" : "MISSED"}`;
  print(what, value, unit, note ? `${verdict}  (${note})` : verdict);
}

/** Prints a ratio, and whether it reaches its floor. */
export function reportFloor(what, ratio, least) {
  print(what, ratio, "×", `  at least ${least}: ${ratio >= least ? "met" : "MISSED"}`);
}

function print(what, value, unit, verdict) {
  console.log(
    `${what.padEnd(62)} ${String(Number(value.toPrecision(3))).padStart(8)} ${unit.padEnd(7)}${verdict}`,
  );
}
