import { seconds } from "#engine/model/units";
import { distance, type Vector } from "#engine/physics/vector";
import type { Level, Thing } from "../model/level";
import type { Run } from "../model/run";
import { namesOn } from "../model/signals";
import { isWalk, type NavGraph } from "./nav-graph";
import { chart, costOf, findRoute, legOf, linksFrom, type Route } from "./route";
import { type Access, countFailure, type Failures } from "./ways";

/** Small pieces of the route search done in one tick: a few milliseconds' worth. */
const PIECES_PER_TICK = 60;
/** Ticks without headway before a jump counts as failed. Platforms and geysers are worth waiting for. */
const PATIENCE = { usual: seconds(3), timed: seconds(14) } as const;
/** It gives up after so many failures without gaining ground, or so long with a boss. */
const MOST_FAILURES = 6;
const GROUND_GAINED = 64;
const LONGEST_FIGHT: number = seconds(240);
const LINKS_AHEAD = 8;
/** In ticks of the way. */
const NEAR_THE_END = 30;
/** To fall back by so many ticks of the way is not the next jump's fault, so many times in a life. */
const SETBACK = { cost: 60, most: 20 } as const;

/** Keeps a route through one level, and notices when it leads nowhere. */
export class Navigator {
  /** Ticks since the last headway. */
  stalled = 0;
  /** It has twice waited in vain at the end of its route, which is as near as the level lets it come to the exit. */
  isAtDeadEnd = false;
  route: Route | undefined;
  private search: Generator<void, Route> | undefined;
  private readonly failures: Failures = new Map();
  private failuresInARow = 0;
  private lowestCost = Infinity;
  private nearest = Infinity;
  private readonly ledgesSeen = new Set<number>();
  private setbacks = 0;
  private livesLost = 0;
  private fought = 0;
  /** The names, doors and relics that the route was found for. */
  private situation = "";
  private namesCount = 0;

  /** It goes out of its way for the `wanted` relics, in their order. One that it gives up on leaves the list. */
  constructor(
    readonly level: Level,
    public wanted: readonly Thing[] = [],
  ) {}

  /** On this life. */
  get hasGivenUp(): boolean {
    return this.failuresInARow >= MOST_FAILURES || this.fought > LONGEST_FIGHT;
  }

  /** A jump has failed it, or its route has run out. */
  get isHeldUp(): boolean {
    return this.failuresInARow > 0 || this.lowestCost < NEAR_THE_END;
  }

  /** Call it once a tick. Returns nothing until there is a first route, or once it has given up on this life. */
  update(run: Run): Route | undefined {
    if (run.livesLost !== this.livesLost) this.beginLife(run);
    if (this.hasGivenUp && this.missing(run).length > 0) this.forgoRelic(run);
    if (this.hasGivenUp) return undefined;

    if (!this.search && (!this.route || (run.astronaut.isGrounded && !run.boss))) {
      if (!this.route || this.situation !== this.situationOf(run)) this.reroute(run);
      else this.checkHeadway(this.route, run);
    }
    if (run.boss) this.fought++;
    else this.stalled++;

    for (let piece = 0; this.search && piece < PIECES_PER_TICK; piece++) {
      const { done, value } = this.search.next();
      if (!done) continue;
      this.route = value;
      this.search = undefined;
      this.startAfresh();
    }
    return this.route;
  }

  private missing({ paid }: Run): Thing[] {
    return this.wanted.filter(({ id }) => !paid.has(id));
  }

  private forgoRelic(run: Run): void {
    const [first] = this.missing(run);
    this.wanted = this.wanted.filter((relic) => relic !== first);
    this.failuresInARow = 0;
  }

  private situationOf(run: Run): string {
    return [run.livesLost, run.opened.size, this.missing(run).length, ...namesOn(run)].join();
  }

  private reroute(run: Run): void {
    const names = new Set(namesOn(run));
    const access: Access = { names, opened: run.opened, failures: this.failures, isWary: false };
    // A timer that runs out is a failure too, which the next ground gained forgives.
    if (names.size < this.namesCount) this.failuresInARow++;
    this.namesCount = names.size;
    this.situation = this.situationOf(run);
    this.search = this.find({ ...run.astronaut }, access, this.missing(run));
  }

  private *find(feet: Vector, access: Access, relics: readonly Thing[]): Generator<void, Route> {
    const known = this.route?.graph;
    const graph: NavGraph =
      known?.spotBelow(feet) && !known.isPartial ? known : yield* chart(this.level, feet);
    return yield* findRoute(graph, graph.spotBelow(feet), access, relics);
  }

  private checkHeadway(route: Route, run: Run): void {
    const { graph } = route;
    const spot = graph.spotAt(run.astronaut);
    const leg = legOf(route, run);
    const cost = costOf(route, run);
    const isSetBack =
      cost < Infinity && cost > this.lowestCost + SETBACK.cost && this.setbacks < SETBACK.most;

    if (isSetBack) this.setbacks++;
    if (cost < this.lowestCost - 1 || isSetBack) {
      this.lowestCost = cost;
      this.stalled = 0;
    }
    if (this.gainsGround(run, spot?.ledge)) this.failuresInARow = 0;

    // A level too crowded to be mapped at once is mapped again from where the map ends.
    if (graph.isPartial && cost < NEAR_THE_END && spot !== graph.origin) {
      this.reroute(run);
      return;
    }

    const jump = linksFrom(leg, spot, LINKS_AHEAD).find((link) => !isWalk(link));
    const patience =
      jump?.from.isTimed || jump?.to.isTimed || spot?.isTimed ? PATIENCE.timed : PATIENCE.usual;
    if (cost < Infinity && this.stalled < patience) return;

    if (jump) countFailure(this.failures, jump);
    this.isAtDeadEnd = cost < NEAR_THE_END && !jump && this.failuresInARow > 0;
    this.failuresInARow++;
    this.reroute(run);
  }

  /** Nearer to the exit than ever, or where the way may lead away from that, on a ledge that is new. */
  private gainsGround({ astronaut }: Run, ledge = 0): boolean {
    const { exit, course, triggers } = this.level;
    const isNearer = distance(astronaut, exit) < this.nearest - GROUND_GAINED;
    const isNew = !this.ledgesSeen.has(ledge) && (course !== "right" || triggers.length > 0);
    if (isNearer) this.nearest = distance(astronaut, exit);
    this.ledgesSeen.add(ledge);
    return isNearer || isNew;
  }

  /** Each life goes as far as it can, so that the last one ends where the trouble is. */
  private beginLife({ livesLost }: Run): void {
    this.livesLost = livesLost;
    this.failuresInARow = 0;
    this.fought = 0;
    this.setbacks = 0;
    this.startAfresh();
  }

  private startAfresh(): void {
    this.lowestCost = Infinity;
    this.stalled = 0;
  }
}
