/** What happens in Onslaught. None comes more often as the horde grows. */
export type OnslaughtEvent =
  | "field-entered"
  | "wave-began"
  | "surge"
  | "stampede"
  | "charge-warning"
  | "horde-charge"
  | "horde-hit"
  | "horde-killed"
  | "horde-repelled"
  | "horde-routed"
  | "elite-entered"
  | "elite-killed"
  | "core-taken"
  | "onslaught-won";
