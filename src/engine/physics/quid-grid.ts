import { type Body, type Circle, isWithin } from "./collider";
import { type Box, clamp, contains, nearestFirst, type Vector } from "./vector";

/**
 * A QUID is one of the equal rectangles into which a map is cut, from its top-left corner at (0, 0): a chunk,
 * or a cell of a spatial grid.
 */
export interface QuidLayout {
  readonly columns: number;
  readonly rows: number;
  readonly quidWidth: number;
  readonly quidHeight: number;
}

export interface Quid {
  readonly column: number;
  readonly row: number;
}

/** A point outside the map belongs to the nearest QUID. */
export function quidAt(layout: QuidLayout, { x, y }: Vector): Quid {
  return {
    column: clamp(Math.floor(x / layout.quidWidth), 0, layout.columns - 1),
    row: clamp(Math.floor(y / layout.quidHeight), 0, layout.rows - 1),
  };
}

export function quidIndex(layout: QuidLayout, { column, row }: Quid): number {
  return row * layout.columns + column;
}

/** In king's moves: 1 for any of the eight neighbours. */
export function quidsApart(a: Quid, b: Quid): number {
  return Math.max(Math.abs(a.column - b.column), Math.abs(a.row - b.row));
}

/** The map's QUIDs that are at most so many steps from one, row by row. */
export function quidsAround(layout: QuidLayout, middle: Quid, steps: number): Quid[] {
  const lastRow = Math.min(layout.rows - 1, middle.row + steps);
  const lastColumn = Math.min(layout.columns - 1, middle.column + steps);

  const quids: Quid[] = [];
  for (let row = Math.max(0, middle.row - steps); row <= lastRow; row++) {
    for (let column = Math.max(0, middle.column - steps); column <= lastColumn; column++) {
      quids.push({ column, row });
    }
  }
  return quids;
}

/** Bodies, each filed under the QUID of its centre, so that no search costs more on a larger map. */
export class QuidGrid<Item extends Body> {
  count = 0;
  private readonly quids: Item[][];
  /** How far any body may hang over its QUID's border. */
  private overhang = 0;

  constructor(readonly layout: QuidLayout) {
    this.quids = Array.from({ length: layout.columns * layout.rows }, () => []);
  }

  add(body: Item): void {
    this.listAt(body).push(body);
    this.overhang = Math.max(this.overhang, body.shape.reach);
    this.count++;
  }

  remove(body: Item): void {
    const list = this.listAt(body);
    list.splice(list.indexOf(body), 1);
    this.count--;
  }

  /** The only way to move a filed body. */
  move(body: Item, to: Vector): void {
    const crosses = this.listAt(to) !== this.listAt(body);
    if (crosses) this.remove(body);
    body.x = to.x;
    body.y = to.y;
    if (crosses) this.add(body);
  }

  inQuid(quid: Quid): readonly Item[] {
    return this.quids[quidIndex(this.layout, quid)] as Item[];
  }

  /** The bodies in a point's QUID and the eight beside it, or in a wider block. */
  around(point: Vector, steps = 1): Item[] {
    const { column, row } = quidAt(this.layout, point);
    return this.inBlock(
      { column: column - steps, row: row - steps },
      { column: column + steps, row: row + steps },
    );
  }

  /** Every body whose bounding circle overlaps the circle, whichever side of a border it is filed on. */
  near(circle: Circle): Item[] {
    const { x, y, radius } = circle;
    const reach = radius + this.overhang;

    return this.filedIn(x - reach, y - reach, x + reach, y + reach).filter((body) =>
      isWithin(body, circle, body.shape.reach + radius),
    );
  }

  /** Every body whose centre lies in the box. */
  within(box: Box): Item[] {
    return this.filedIn(box.x, box.y, box.x + box.width, box.y + box.height).filter((body) =>
      contains(box, body.x, body.y),
    );
  }

  /** Every body whose bounding square overlaps the box. */
  across({ x, y, width, height }: Box): Item[] {
    const { overhang } = this;
    const gapTo = (body: Item): number =>
      Math.max(x - body.x, body.x - x - width, y - body.y, body.y - y - height);
    return this.filedIn(x - overhang, y - overhang, x + width + overhang, y + height + overhang).filter(
      (body) => gapTo(body) <= body.shape.reach,
    );
  }

  /** The nearest bodies, nearest first. The search widens only until nothing further out could be nearer. */
  nearest(point: Vector, count: number): Item[] {
    const step = Math.min(this.layout.quidWidth, this.layout.quidHeight);

    for (let steps = 1; ; steps *= 2) {
      const block = this.around(point, steps);
      const sure = block.filter((body) => block.length === this.count || isWithin(body, point, steps * step));
      if (sure.length >= Math.min(count, this.count)) return sure.sort(nearestFirst(point)).slice(0, count);
    }
  }

  private filedIn(left: number, top: number, right: number, bottom: number): Item[] {
    return this.inBlock(
      quidAt(this.layout, { x: left, y: top }),
      quidAt(this.layout, { x: right, y: bottom }),
    );
  }

  /** The block may reach beyond the map. */
  private inBlock(first: Quid, last: Quid): Item[] {
    const { columns, rows } = this.layout;
    const found: Item[] = [];

    for (let row = Math.max(0, first.row); row <= Math.min(rows - 1, last.row); row++) {
      for (let column = Math.max(0, first.column); column <= Math.min(columns - 1, last.column); column++) {
        for (const body of this.inQuid({ column, row })) found.push(body);
      }
    }
    return found;
  }

  private listAt(point: Vector): Item[] {
    return this.inQuid(quidAt(this.layout, point)) as Item[];
  }
}
