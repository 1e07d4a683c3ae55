// A ghost's path as bytes. Ghosts are stored and sent in this form, so it never changes.
//
// A path is a chain of arcs from (0, 0). Each is a row of five signed bytes: its ticks, its speed across in
// eighths of a pixel a tick, its drop, how far its middle sags below the straight line, and its pose. A row of no
// ticks is a cut to another place: the other four bytes are the move across and down, each as 128s and ones. The
// bytes are laid out column by column, which deflates better.

import { arch } from "#engine/physics/easing";
import { clamp, ORIGIN, type Vector } from "#engine/physics/vector";
import type { Sample } from "./ghost";

const COLUMNS = 5;
const LARGEST = 127;
const LONGEST_ARC = 120;
const SPEED_STEPS = 8;
const CUT_STEP = 128;

type Row = readonly [ticks: number, speed: number, drop: number, sag: number, pose: number];

interface Arc {
  readonly start: number;
  readonly from: Vector;
  readonly row: Row;
}

export interface PathPoint extends Sample {
  /** In pixels a tick. */
  readonly vx: number;
  readonly vy: number;
}

/** No sample is further than `tolerance` pixels from the path, across or down. A looser path is smaller. */
export function packPath(samples: readonly Sample[], tolerance: number): Uint8Array {
  const rows: Row[] = [];
  let from: Vector = ORIGIN;

  for (let start = 0; start < samples.length - 1; ) {
    const row = longestArc(samples, start, from, tolerance);
    const added = row ? [row] : cutTo(samples, start, from, rows.length === 0);
    for (const next of added) {
      rows.push(next);
      from = endOf(from, next);
      start += next[0];
    }
  }

  const columns = Array.from({ length: COLUMNS }, (_, column) => rows.map((row) => row[column] as number));
  return Uint8Array.from(columns.flat());
}

/** A path, ready to be followed. Any bytes make one. */
export class GhostPath {
  /** The ticks at which it breaks off and goes on elsewhere, and the tick of its end. */
  readonly breaks: number[] = [];
  private readonly arcs: Arc[] = [];

  constructor(bytes: Uint8Array) {
    const signed = Int8Array.from(bytes);
    const count = Math.floor(signed.length / COLUMNS);
    let from: Vector = ORIGIN;
    let start = 0;

    for (let index = 0; index < count; index++) {
      const cell = (column: number): number => signed[column * count + index] as number;
      const row: Row = [Math.max(0, cell(0)), cell(1), cell(2), cell(3), cell(4)];
      if (row[0] > 0) this.arcs.push({ start, from, row });
      else if (start > 0) this.breaks.push(start);
      from = endOf(from, row);
      start += row[0];
    }
    this.breaks.push(start);
  }

  /** At any time in ticks, whole or not. Past its end it stays there. Undefined if the path is empty. */
  at(time: number): PathPoint | undefined {
    const arc = this.arcs.findLast(({ start }) => start < time) ?? this.arcs[0];
    if (!arc) return undefined;

    const [ticks, speed, drop, sag, pose] = arc.row;
    const age = clamp(time - arc.start, 0, ticks);
    const vy = (drop + 4 * sag * (1 - (2 * age) / ticks)) / ticks;
    return { ...pointOn(arc.from, arc.row, age), pose, vx: speed / SPEED_STEPS, vy };
  }
}

function pointOn({ x, y }: Vector, [ticks, speed, drop, sag]: Row, age: number): Vector {
  const fraction = age / ticks;
  return { x: x + (speed * age) / SPEED_STEPS, y: y + drop * fraction + sag * arch(fraction) };
}

function endOf(from: Vector, row: Row): Vector {
  if (row[0] > 0) return pointOn(from, row, row[0]);
  return { x: from.x + row[1] * CUT_STEP + row[2], y: from.y + row[3] * CUT_STEP + row[4] };
}

function longestArc(
  samples: readonly Sample[],
  start: number,
  from: Vector,
  tolerance: number,
): Row | undefined {
  // Rounder figures deflate better.
  const grain = tolerance < 3 ? 1 : tolerance < 8 ? 2 : 4;
  const round = (value: number): number => Math.round(value / grain) * grain;

  for (let ticks = Math.min(LONGEST_ARC, samples.length - 1 - start); ticks > 0; ticks--) {
    if (ticks > grain && ticks % grain !== 0) continue;

    const half = Math.ceil(ticks / 2);
    const [middle, end] = [samples[start + half], samples[start + ticks]] as [Sample, Sample];
    const speed = round(((end.x - from.x) * SPEED_STEPS) / ticks);
    const drop = round(end.y) - from.y;
    const sag = ticks < 4 ? 0 : round(middle.y - from.y - (drop * half) / ticks);
    if (Math.max(Math.abs(speed), Math.abs(drop), Math.abs(sag)) > LARGEST) continue;

    const row: Row = [ticks, speed, drop, sag, middle.pose];
    if (fits(samples, { start, from, row }, tolerance)) return row;
  }
  return undefined;
}

/** A looser path may also hold the wrong pose for a few ticks. */
function fits(samples: readonly Sample[], { start, from, row }: Arc, tolerance: number): boolean {
  let wrongPoses = 0;

  for (let age = 1; age <= row[0]; age++) {
    const sample = samples[start + age] as Sample;
    const { x, y } = pointOn(from, row, age);
    if (sample.pose !== row[4]) wrongPoses++;
    if (wrongPoses >= tolerance || Math.max(Math.abs(sample.x - x), Math.abs(sample.y - y)) > tolerance)
      return false;
  }
  return true;
}

/** To the start, or else to the next sample, where it stands for that tick. */
function cutTo(samples: readonly Sample[], start: number, from: Vector, isFirst: boolean): Row[] {
  const { x, y, pose } = samples[isFirst ? start : start + 1] as Sample;
  const rows: Row[] = [];
  const split = (move: number): [number, number] => {
    const pixels = clamp(Math.round(move), -LARGEST * CUT_STEP, LARGEST * CUT_STEP);
    return [Math.trunc(pixels / CUT_STEP), pixels % CUT_STEP];
  };

  let at = from;
  do {
    const row: Row = [0, ...split(x - at.x), ...split(y - at.y)];
    rows.push(row);
    at = endOf(at, row);
  } while (Math.max(Math.abs(x - at.x), Math.abs(y - at.y)) > 1);
  return isFirst ? rows : [...rows, [1, 0, 0, 0, pose]];
}
