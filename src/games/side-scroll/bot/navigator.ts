import { seconds } from "#engine/model/units";
import { distance } from "#engine/physics/vector";
import type { Level } from "../model/level";
import type { Run } from "../model/run";
import { isWalk, type NavGraph } from "./nav-graph";
import { costFrom, countFailure, type Failures, findRoute, linksFrom } from "./route";

/** Small pieces of the route search done in one tick: a few milliseconds' worth. */
const PIECES_PER_TICK = 60;
/** Ticks without headway before a jump counts as failed. Platforms and geysers are worth waiting for. */
const PATIENCE = { usual: seconds(3), timed: seconds(14) } as const;
/** It gives up after so many failures without coming so many pixels nearer the exit, or so long with a boss. */
const MOST_FAILURES = 6;
const GROUND_GAINED = 64;
const LONGEST_FIGHT: number = seconds(240);
const LINKS_AHEAD = 8;
/** In ticks of the way. */
const NEAR_THE_END = 30;

/** Keeps a route through one level, and notices when it leads nowhere. */
export class Navigator {
  /** Ticks since the last headway. */
  stalled = 0;
  /** It has twice waited in vain at the end of its route, which is as near as the level lets it come to the exit. */
  isAtDeadEnd = false;
  private graph: NavGraph | undefined;
  private search: Generator<void, NavGraph> | undefined;
  private readonly failures: Failures = new Map();
  private failuresInARow = 0;
  private lowestCost = Infinity;
  private nearest = Infinity;
  private livesLost = 0;
  private fought = 0;

  constructor(readonly level: Level) {}

  /** On this life. */
  get hasGivenUp(): boolean {
    return this.failuresInARow >= MOST_FAILURES || this.fought > LONGEST_FIGHT;
  }

  /** A jump has failed it, or its route has run out. */
  get isHeldUp(): boolean {
    return this.failuresInARow > 0 || this.lowestCost < NEAR_THE_END;
  }

  /** Call it once a tick. Returns nothing until there is a first graph, or once it has given up on this life. */
  update(run: Run): NavGraph | undefined {
    const { astronaut } = run;
    if (run.livesLost !== this.livesLost) this.beginLife(run);
    if (this.hasGivenUp) return undefined;

    if (this.graph && !this.search && astronaut.isGrounded && !run.boss) this.checkHeadway(this.graph, run);
    if (!this.graph) this.search ??= findRoute(this.level, { ...astronaut }, this.failures);
    if (run.boss) this.fought++;
    else this.stalled++;

    for (let piece = 0; this.search && piece < PIECES_PER_TICK; piece++) {
      const { done, value } = this.search.next();
      if (!done) continue;
      this.graph = value;
      this.search = undefined;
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
      this.failuresInARow = 0;
    }

    // A level too crowded to be mapped at once is mapped again from where the map ends.
    if (graph.isPartial && cost < NEAR_THE_END && graph.spotAt(astronaut) !== graph.origin) {
      this.search = findRoute(this.level, { ...astronaut }, this.failures);
      return;
    }

    const jump = linksFrom(graph.spotAt(astronaut), LINKS_AHEAD).find((link) => !isWalk(link));
    const patience = jump?.from.isTimed || jump?.to.isTimed ? PATIENCE.timed : PATIENCE.usual;
    if (cost < Infinity && this.stalled < patience) return;

    if (jump) countFailure(this.failures, jump);
    this.isAtDeadEnd = cost < NEAR_THE_END && !jump && this.failuresInARow > 0;
    this.failuresInARow++;
    this.search = findRoute(this.level, { ...astronaut }, this.failures);
  }

  /** Each life goes as far as it can, so that the last one ends where the trouble is. */
  private beginLife({ livesLost }: Run): void {
    this.livesLost = livesLost;
    this.failuresInARow = 0;
    this.fought = 0;
    this.startAfresh();
  }

  private startAfresh(): void {
    this.lowestCost = Infinity;
    this.stalled = 0;
  }
}
