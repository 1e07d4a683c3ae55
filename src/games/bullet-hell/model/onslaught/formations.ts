import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import {
  cos,
  GOLDEN_ANGLE,
  HALF_TURN,
  pointAlong,
  polar,
  QUARTER_TURN,
  sin,
  TURN,
} from "#engine/physics/trig";
import { fromMiddle } from "#engine/physics/vector";
import type { Run } from "../run";
import { middleOfView, onRim } from "./chase";
import { spawn } from "./horde";
import { type HordeName, hordeKind } from "./horde-kinds";
import type { Onslaught, Stampede } from "./onslaught";
import { type Formation, rateOf } from "./waves";

/** In pixels from the middle of the screen: just beyond its corners. */
const OFF_SCREEN = 380;
/** In pixels. */
const SPACING = 15;
const WALL_LENGTH = 480;
/** A surge has the health of so many gnats, and of as many more as come in so many seconds. */
const SURGE = { least: 16, seconds: 3.5 } as const;
/** In ticks, and in pixels. The lane shows until the last rank has crossed the middle of the screen. */
export const STAMPEDE = {
  warning: seconds(0.8),
  lastRank: seconds(3),
  over: seconds(5.5),
  width: 84,
} as const;
const TICKS_PER_RANK = 6;
const FILES = 7;

type Deploy = (run: Run, onslaught: Onslaught, name: HordeName, bearing: number) => void;

/** Each comes on from off the screen, on a bearing from its middle. */
export const FORMATIONS: Readonly<Record<Formation, Deploy>> = {
  elite(run: Run, { horde }: Onslaught, name: HordeName, bearing: number): void {
    const at = onRim(run, polar(bearing, 1), hordeKind(name).radius);
    if (horde.count === horde.capacity) horde.remove(horde.count - 1);
    spawn(run, horde, name, at);
    emit(run, "elite-entered", at);
  },

  pack(run: Run, onslaught: Onslaught, name: HordeName, bearing: number): void {
    deployPack(run, onslaught, name, bearing, sizeOf(run, onslaught, name));
  },

  pincer(run: Run, onslaught: Onslaught, name: HordeName, bearing: number): void {
    for (const side of [0, HALF_TURN])
      deployPack(run, onslaught, name, bearing + side, sizeOf(run, onslaught, name) / 2);
  },

  /** It comes from the left or the right, in as many full ranks as it has the numbers for. */
  wall(run: Run, onslaught: Onslaught, name: HordeName, bearing: number): void {
    const side = bearing < HALF_TURN ? -1 : 1;
    const files = WALL_LENGTH / SPACING;
    const ranks = Math.ceil(sizeOf(run, onslaught, name) / files);

    for (let rank = 0; rank < ranks; rank++) {
      const { x, y } = onRim(run, { x: side, y: 0 }, rank * SPACING);
      for (let file = 0; file < files; file++)
        spawn(run, onslaught.horde, name, { x, y: y + fromMiddle(file, files) * SPACING });
    }
    emit(run, "surge", run.ship);
  },

  ring(run: Run, onslaught: Onslaught, name: HordeName, bearing: number): void {
    const count = SURGE.least + sizeOf(run, onslaught, name);
    for (let place = 0; place < count; place++) {
      const at = pointAlong(middleOfView(run), bearing + (place * TURN) / count, OFF_SCREEN);
      spawn(run, onslaught.horde, name, at);
    }
    emit(run, "surge", run.ship);
  },

  stampede(run: Run, { stampedes }: Onslaught, _name: HordeName, angle: number): void {
    stampedes.push({ x: run.ship.x, y: run.ship.y, angle, age: 0 });
    emit(run, "stampede", run.ship);
  },
};

export function runStampedes(run: Run, onslaught: Onslaught): void {
  for (const stampede of onslaught.stampedes) {
    const age = ++stampede.age;
    if (age >= STAMPEDE.warning && age <= STAMPEDE.lastRank && age % TICKS_PER_RANK === 0)
      sendRank(run, onslaught, stampede);
  }
  onslaught.stampedes = onslaught.stampedes.filter(({ age }) => age < STAMPEDE.over);
}

/** A rank starts off the screen, wherever along the lane the ship has flown. It is shaped as an arrowhead. */
function sendRank(run: Run, { horde }: Onslaught, lane: Stampede): void {
  const { angle } = lane;
  const middle = middleOfView(run);
  const abreast = (middle.x - lane.x) * cos(angle) + (middle.y - lane.y) * sin(angle);

  for (let file = 0; file < FILES; file++) {
    const across = (fromMiddle(file, FILES) * STAMPEDE.width) / FILES;
    const start = pointAlong(lane, angle, abreast - OFF_SCREEN - Math.abs(across));
    spawn(run, horde, "locust", pointAlong(start, angle + QUARTER_TURN, across), angle);
  }
}

function sizeOf(run: Run, onslaught: Onslaught, name: HordeName): number {
  return Math.round(
    (SURGE.least + rateOf(run, onslaught) * SURGE.seconds) / Math.sqrt(hordeKind(name).health),
  );
}

/** A disc, laid out as a sunflower's seeds are. */
function deployPack(run: Run, { horde }: Onslaught, name: HordeName, bearing: number, count: number): void {
  const radiusAt = (place: number): number => (SPACING / 2) * Math.sqrt(place);
  const middle = onRim(run, polar(bearing, 1), radiusAt(count));

  for (let place = 0; place < count; place++)
    spawn(run, horde, name, pointAlong(middle, place * GOLDEN_ANGLE, radiusAt(place)));
  emit(run, "surge", middle);
}
