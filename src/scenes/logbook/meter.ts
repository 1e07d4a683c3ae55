import { span } from "#ui/element";

/** A bar that is filled from 0 to 1. Its figure always stands beside it, as text. */
export function meter(fraction: number): HTMLElement {
  const bar = span("meter");
  bar.style.setProperty("--fraction", String(fraction));
  return bar;
}
