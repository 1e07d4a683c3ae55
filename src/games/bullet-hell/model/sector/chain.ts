import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import type { Run } from "../run";

export const CHAIN_TICKS: number = seconds(4);
const KILLS_PER_STEP = 8;
const TOP_MULTIPLIER = 3;

/** Kills in quick succession, with no hit taken between them. */
export interface Chain {
  kills: number;
  /** Ticks left for the next. */
  timer: number;
}

export function multiplierOf({ kills }: Chain): number {
  return Math.min(TOP_MULTIPLIER, 1 + Math.floor(kills / KILLS_PER_STEP));
}

/** Any kill keeps a chain alive, but only one that pays makes it longer. */
export function extendChain(run: Run, chain: Chain, pays: boolean): void {
  const before = multiplierOf(chain);
  chain.timer = CHAIN_TICKS;
  if (pays) chain.kills++;
  run.record.bestChain = Math.max(run.record.bestChain, chain.kills);
  if (multiplierOf(chain) > before) emit(run, "chain-raised", run.ship, { amount: multiplierOf(chain) });
}

export function countDownChain(run: Run, chain: Chain): void {
  if (chain.timer > 0 && --chain.timer === 0) breakChain(run, chain);
}

export function breakChain(run: Run, chain: Chain): void {
  if (multiplierOf(chain) > 1) emit(run, "chain-broken", run.ship);
  chain.kills = 0;
  chain.timer = 0;
}
