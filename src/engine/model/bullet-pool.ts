import type { Circle, Sweep } from "../physics/collider";
import { atan2, cos, sin } from "../physics/trig";
import type { Vector } from "../physics/vector";
import type { Layer } from "./sprites";

export interface BulletKind {
  /** Drawn pointing right, and turned to the bullet's heading. It has no corners, and is at most 32 px a side. */
  readonly sheet: string;
  /** The sheet's first, unless this says otherwise. */
  readonly frame?: number;
  readonly radius: number;
  /** It only shows where a bullet will be, so high contrast leaves it as it is. */
  readonly isHarmless?: boolean;
}

/** The part of a pool that the renderer uploads as it is. Only the first `count` rows are alive. */
export interface BulletColumns {
  readonly kinds: readonly BulletKind[];
  readonly layer: Layer;
  readonly count: number;
  readonly x: Float32Array;
  readonly y: Float32Array;
  /** In pixels per tick. */
  readonly vx: Float32Array;
  readonly vy: Float32Array;
  /** An index into `kinds`. */
  readonly kind: Uint8Array;
  /** They give off no light, as a crowd of enemies does not. */
  readonly isUnlit?: boolean;
  /** Dims them further than their layer does. */
  readonly alpha?: number;
}

/**
 * Bullets as rows of typed columns, so that firing allocates nothing. Removing one moves the last row into
 * its place: loop from the end when you remove. `Extra` names a mode's own columns.
 */
export class BulletPool<Kind extends BulletKind = BulletKind, Extra extends string = never>
  implements BulletColumns
{
  count = 0;
  /** In pixels: whatever a bullet touched in its last move lies within this of where it ended. */
  reach = 0;
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly vx: Float32Array;
  readonly vy: Float32Array;
  readonly kind: Uint8Array;
  readonly extra: Readonly<Record<Extra, Float32Array>>;
  private readonly extraColumns: readonly Float32Array[];

  constructor(
    readonly kinds: readonly Kind[],
    readonly layer: Layer,
    readonly capacity: number,
    extras: readonly Extra[] = [],
  ) {
    this.x = new Float32Array(capacity);
    this.y = new Float32Array(capacity);
    this.vx = new Float32Array(capacity);
    this.vy = new Float32Array(capacity);
    this.kind = new Uint8Array(capacity);

    const named = extras.map((name) => [name, new Float32Array(capacity)] as const);
    this.extra = Object.fromEntries(named) as Record<Extra, Float32Array>;
    this.extraColumns = named.map(([, column]) => column);
  }

  /** Returns the new row, its extra columns zeroed, or -1 if the pool is full. */
  fire(kind: Kind, x: number, y: number, vx: number, vy: number): number {
    if (this.count === this.capacity) return -1;
    if (this.count === 0) this.reach = 0;

    const row = this.count++;
    this.x[row] = x;
    this.y[row] = y;
    this.kind[row] = this.kinds.indexOf(kind);
    this.steer(row, vx, vy);
    for (const column of this.extraColumns) column[row] = 0;
    return row;
  }

  /** The same, along an angle. `speed` is in pixels per tick. */
  launch(kind: Kind, from: Vector, angle: number, speed: number): number {
    return this.fire(kind, from.x, from.y, cos(angle) * speed, sin(angle) * speed);
  }

  /** The only way to change a velocity, since `reach` must keep up. */
  steer(row: number, vx: number, vy: number): void {
    this.vx[row] = vx;
    this.vy[row] = vy;
    this.reach = Math.max(this.reach, Math.abs(vx) + Math.abs(vy) + this.kindOf(row).radius);
  }

  remove(row: number): void {
    const last = --this.count;
    this.x[row] = this.x[last] as number;
    this.y[row] = this.y[last] as number;
    this.vx[row] = this.vx[last] as number;
    this.vy[row] = this.vy[last] as number;
    this.kind[row] = this.kind[last] as number;
    for (const column of this.extraColumns) column[row] = column[last] as number;
  }

  clear(): void {
    this.count = 0;
  }

  move(): void {
    const { x, y, vx, vy, count } = this;
    for (let row = 0; row < count; row++) {
      x[row] = (x[row] as number) + (vx[row] as number);
      y[row] = (y[row] as number) + (vy[row] as number);
    }
  }

  kindOf(row: number): Kind {
    return this.kinds[this.kind[row] as number] as Kind;
  }

  headingOf(row: number): number {
    return atan2(this.vy[row] as number, this.vx[row] as number);
  }

  /** Where a bullet is now. */
  circleOf(row: number): Circle {
    return { x: this.x[row] as number, y: this.y[row] as number, radius: this.kindOf(row).radius };
  }

  /** The path that a bullet took in the last `move`. Hits are tested along it, so none is jumped over. */
  lastMove(row: number): Sweep {
    const dx = this.vx[row] as number;
    const dy = this.vy[row] as number;
    const { radius } = this.kindOf(row);
    return { x: (this.x[row] as number) - dx, y: (this.y[row] as number) - dy, dx, dy, radius };
  }

  toJSON(): number[][] {
    return this.columns().map((column) => Array.from(column.subarray(0, this.count)));
  }

  save(): SavedPool {
    const { kinds, layer, capacity, count, reach } = this;
    const columns = this.columns().map((column) => textOf(column.slice(0, count)));
    return { kinds, layer, capacity, count, reach, extras: Object.keys(this.extra), columns };
  }

  static restore({ kinds, layer, capacity, count, reach, extras, columns }: SavedPool): BulletPool {
    const pool = new BulletPool(kinds, layer, capacity, extras);
    pool.count = count;
    pool.reach = reach;
    for (const [index, column] of pool.columns().entries()) readInto(column, columns[index] ?? "");
    return pool;
  }

  private columns(): (Float32Array | Uint8Array)[] {
    return [this.x, this.y, this.vx, this.vy, this.kind, ...this.extraColumns];
  }
}

/** A pool as plain data. */
export interface SavedPool extends Pick<BulletPool, "kinds" | "layer" | "capacity" | "count" | "reach"> {
  readonly extras: readonly string[];
  readonly columns: readonly string[];
}

/** Zeros are common, and JSON spends six letters on the character zero. This turns them into another. */
const MASK = 0x7f80;

/** A column's bits, 16 to a character: a fifth as long as its figures would be, and far quicker to write. */
function textOf(column: Float32Array | Uint8Array): string {
  return String.fromCharCode(...Uint16Array.from(wordsOf(column)).map((word) => word ^ MASK));
}

function readInto(column: Float32Array | Uint8Array, text: string): void {
  const words = wordsOf(column);
  for (let index = 0; index < text.length; index++) words[index] = text.charCodeAt(index) ^ MASK;
}

function wordsOf(column: Float32Array | Uint8Array): Uint16Array | Uint8Array {
  return column instanceof Float32Array ? new Uint16Array(column.buffer) : column;
}
