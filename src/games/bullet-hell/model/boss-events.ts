/** What happens in a boss fight. */
export type BossEvent =
  | "boss-entered"
  | "boss-hit"
  | "boss-shot"
  | "boss-charge"
  | "laser-warning"
  | "laser-fired"
  | "attack-announced"
  | "attack-broken"
  | "attack-flawless"
  | "attack-passed"
  | "countdown"
  | "boss-cracking"
  | "boss-killed";
