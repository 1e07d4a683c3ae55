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
  | "attack-explosion"
  | "attack-thud"
  | "attack-roar"
  | "attack-chime"
  | "countdown"
  | "boss-cracking"
  | "boss-killed";
