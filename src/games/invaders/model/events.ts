export type CampaignEvent =
  | "wave-started"
  | "wave-cleared"
  | "invasion-broken"
  | "medal-won"
  | "invaded"
  | "bonus-opened"
  | "bonus-began"
  | "bonus-ended"
  | "world-freed";

export type DefenceEvent =
  | "shot"
  | "shot-burst"
  | "clash"
  | "bunker-hit"
  | "piece-lost"
  | "capsule-caught"
  | "capsule-lost"
  | "weapon-spent"
  | "shield-lost"
  | "cannon-hit"
  | "cannon-ready"
  | "life-restored"
  | "supply-dropped"
  | "partner-fell"
  | "rescue-advanced"
  | "partner-rescued"
  | "life-spent"
  | "shots-fused";

export type FleetEvent =
  | "step"
  | "block-dropped"
  | "landing-neared"
  | "bullet-fired"
  | "bullet-burst"
  | "alien-killed"
  | "last-alien-killed"
  | "armour-lost"
  | "dive-warning"
  | "dive"
  | "diver-downed"
  | "ufo-hum"
  | "ufo-killed"
  | "deflected"
  | "reflected"
  | "split"
  | "blast"
  | "heal-began"
  | "healed"
  | "sight-locked";

export type MothershipEvent =
  | "mothership-arrived"
  | "mothership-charged"
  | "plasma-fired"
  | "beam-burned"
  | "brood-hatched"
  | "shard-fell"
  | "mothership-hit"
  | "pod-killed"
  | "mothership-exposed"
  | "mothership-enraged"
  | "mothership-burned"
  | "mothership-killed";

export type ScoringEvent =
  | "streak-grew"
  | "multiplier-rose"
  | "multiplier-fell"
  | "colour-matched"
  | "colour-completed"
  | "line-cleared"
  | "overdrive-began"
  | "overdrive-ended";

export type InvadersEvent = CampaignEvent | DefenceEvent | FleetEvent | MothershipEvent | ScoringEvent;
