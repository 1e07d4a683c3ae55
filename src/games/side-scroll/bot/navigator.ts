import { seconds } from "#engine/model/units";
import { distance } from "#engine/physics/vector";
import type { Level } from "../model/level";
import type { Run } from "../model/run";
import { isWalk, type NavGraph } from "./nav-graph";
import { costFrom, type Doubts, doubt, findRoute, linksFrom } from "./route";

/** Small pieces of charting done in one tick: a few milliseconds' worth. */
const PIECES_PER_TICK = 60;
/** Ticks without headway before it doubts a jump. Platforms and geysers are worth waiting for. */
const PATIENCE = { usual: seconds(3), timed: seconds(14) } as const;
/** It gives up after so many doubts without coming so many pixels nearer the exit, or so long with a boss. */
const MOST_DOUBTS = 6;
const GROUND_GAINED = 64;
const LONGEST_FIGHT: number = seconds(240);
const LINKS_AHEAD = 8;

/** Keeps a route through one level, and notices when it leads nowhere. */
export class Navigator {
  /** Ticks since the last headway. */
  stalled = 0;
  private graph: NavGraph | undefined;
  private charting: Generator<void, NavGraph> | undefined;
  private readonly doubts: Doubts = new Map();
  private doubtsInARow = 0;
  private lowestCost = Infinity;
  private nearest = Infinity;
  private livesLost = 0;
  private fought = 0;

  constructor(readonly level: Level) {}

  /** Call it once a tick. Returns nothing until there is a first chart, or once it has given up on this life. */
  update(run: Run): NavGraph | undefined {
    const { astronaut } = run;
    if (run.livesLost !== this.livesLost) this.beginLife(run);
    if (this.doubtsInARow >= MOST_DOUBTS || this.fought > LONGEST_FIGHT) return undefined;

    if (this.graph && !this.charting && astronaut.isGrounded && !run.boss) this.checkHeadway(this.graph, run);
    if (!this.graph) this.charting ??= findRoute(this.level, { ...astronaut }, this.doubts);
    if (run.boss) this.fought++;
    else this.stalled++;

    for (let piece = 0; this.charting && piece < PIECES_PER_TICK; piece++) {
      const { done, value } = this.charting.next();
      if (!done) continue;
      this.graph = value;
      this.charting = undefined;
      this.startAfresh();
    }
    return this.graph;
  }

  private checkHeadway(graph: NavGraph, run: Run): void {
    const { astronaut } = run;
    const cost = costFrom(graph, astronaut);

    if (cost < this.lowestCost - 1) {
      this.lowestCost = cost;
      this.stalled = 0;
    }
    if (distance(astronaut, this.level.exit) < this.nearest - GROUND_GAINED) {
      this.nearest = distance(astronaut, this.level.exit);
      this.doubtsInARow = 0;
    }

    const jump = linksFrom(graph.spotAt(astronaut), LINKS_AHEAD).find((link) => !isWalk(link));
    const patience = jump?.from.isTimed || jump?.to.isTimed ? PATIENCE.timed : PATIENCE.usual;
    if (cost < Infinity && this.stalled < patience) return;

    if (jump) doubt(this.doubts, jump);
    this.doubtsInARow++;
    this.charting = findRoute(this.level, { ...astronaut }, this.doubts);
  }

  /** Each life goes as far as it can, so that the last one ends where the trouble is. */
  private beginLife({ livesLost }: Run): void {
    this.livesLost = livesLost;
    this.doubtsInARow = 0;
    this.fought = 0;
    this.startAfresh();
  }

  private startAfresh(): void {
    this.lowestCost = Infinity;
    this.stalled = 0;
  }
}
