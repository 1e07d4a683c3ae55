// The ladder's rivals, as the rules see them. How each flies is in `bot/rivals.ts`, and who each is in `view/rivals.ts`.

import type { GameSetup, Options } from "#engine/model/setup";

export const RIVALS = ["pip", "moth", "barnacle", "tock", "magpie", "scuttle", "cinder", "nox"] as const;
export type RivalId = (typeof RIVALS)[number];

/** Where a rival is met, and the house rules there, which hold for both seats. */
export const HOMES: Readonly<Record<RivalId, { readonly grid: string; readonly options?: Options }>> = {
  pip: { grid: "standard" },
  moth: { grid: "diamond" },
  barnacle: { grid: "quarry", options: { walls: "on" } },
  tock: { grid: "gates" },
  magpie: { grid: "hourglass", options: { capsules: "on" } },
  scuttle: { grid: "turncoats", options: { ricochets: "on" } },
  cinder: { grid: "stripes" },
  nox: { grid: "standard", options: { set: 2 } },
};

export function ladderRival({ options }: GameSetup): RivalId | undefined {
  if (options.variant !== "ladder" || options.players === 2) return undefined;
  return RIVALS.find((id) => id === options.rival) ?? RIVALS[0];
}

/** Names a win over a rival in storage. */
export function milestoneOf(rival: RivalId): string {
  return `ladder/${rival}`;
}
