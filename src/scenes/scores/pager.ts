import { ROWS_SHOWN } from "#storage/scores";
import { div, element, fill } from "#ui/element";
import { formatPoints } from "#ui/format";
import { button } from "#ui/widgets";

/** Turns a table's pages. A long table gets leaps of 100 rows, 1,000 and so on, so no row is many presses away. */
export class Pager {
  readonly node: HTMLElement = div("row pager");
  /** The index of the page's first row. */
  start = 0;
  private size = 0;
  private readonly range: HTMLElement = element("p", { role: "status" });
  private leaps = new Map<number, HTMLElement>();

  constructor(private readonly onTurn: () => void) {}

  /** Takes a table of `size` rows, at the page with the row at `index`. */
  reset(size: number, index: number): void {
    const steps = [ROWS_SHOWN];
    for (let step = ROWS_SHOWN * 10; step < size; step *= 10) steps.push(step);
    const leaps = [...steps.map((step) => -step).reverse(), ...steps];

    this.size = size;
    this.leaps = new Map(leaps.map((rows) => [rows, this.leapButton(rows)]));
    const buttons = [...this.leaps.values()];
    fill(this.node, ...buttons.slice(0, steps.length), this.range, ...buttons.slice(steps.length));
    this.node.hidden = size <= ROWS_SHOWN;
    this.goTo(index);
  }

  /** Returns false if there is no page that way. */
  turn(rows: number): boolean {
    const before = this.start;
    this.goTo(before + rows);
    if (this.start !== before) this.onTurn();
    return this.start !== before;
  }

  private leapButton(rows: number): HTMLElement {
    const leap = button(labelOf(rows), () => this.turn(rows));
    leap.style.setProperty("--rows", String(Math.abs(rows)));
    return leap;
  }

  private goTo(index: number): void {
    const { size } = this;
    this.start = Math.floor(Math.max(0, Math.min(index, size - 1)) / ROWS_SHOWN) * ROWS_SHOWN;
    const end = Math.min(size, this.start + ROWS_SHOWN);

    this.range.textContent = `${formatPoints(this.start + 1)}-${formatPoints(end)} of ${formatPoints(size)}`;
    // Not `disabled`, which would drop the focus.
    for (const [rows, leap] of this.leaps)
      leap.setAttribute("aria-disabled", String(rows < 0 ? this.start === 0 : end === size));
  }
}

function labelOf(rows: number): string {
  if (Math.abs(rows) === ROWS_SHOWN) return rows < 0 ? "Previous" : "Next";
  return `${rows < 0 ? "" : "+"}${formatPoints(rows)}`;
}
