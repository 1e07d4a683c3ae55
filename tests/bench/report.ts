export function percentile(values, fraction) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * fraction))];
}

export const median = (values) => percentile(values, 0.5);

/** Prints a figure, and whether it is within its target if it has one. */
export function report(what, value, unit, most) {
  const verdict = most === undefined ? "" : `  at most ${most}: ${value <= most ? "met" : "MISSED"}`;
  console.log(
    `${what.padEnd(62)} ${String(Number(value.toPrecision(3))).padStart(8)} ${unit.padEnd(7)}${verdict}`,
  );
}
