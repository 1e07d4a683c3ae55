import { TICKS_PER_SECOND } from "#engine/model/units";

/** Minutes, seconds and tenths. */
export function clockText(ticks: number): string {
  const tenths = Math.floor((ticks * 10) / TICKS_PER_SECOND);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}
