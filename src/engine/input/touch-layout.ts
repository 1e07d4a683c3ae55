// Where the touch controls lie. Lengths are in CSS pixels, from the top left of the window's safe area.

import { STAGE_HEIGHT, STAGE_WIDTH } from "../model/units";
import type { Circle } from "../physics/collider";
import { degrees, polar } from "../physics/trig";
import { type Box, clamp, distance, type Vector } from "../physics/vector";
import { type ControlScheme, PAUSE, type TouchScheme } from "./control-scheme";
import { RESTART } from "./restart";

/** Radii, at 100%. The hub is what the thumb rests on: the aiming stick, or else the first button. */
const STICK = 48;
const HUB_BUTTON = 40;
const BUTTON = 32;
const GAP = 6;
/** Pause and Restart have one size. */
const CORNER_BUTTON = 22;
/** The least margin that holds a button, and the least that holds both hands' controls as they are. */
const NARROW_MARGIN = 48;
const WIDE_MARGIN = 150;
/** To fit a margin, controls shrink no further than this. At `SMALLEST`, a button is 44 px across. */
const MARGIN_FIT = 0.75;
const SMALLEST = 0.7;
/** An arrangement that must shrink to less than this fraction gives way to one that need not. */
const TOLERATED = 0.8;
/** In stage pixels: every HUD's top gauges end above the one, and the other is the middle of the room under them. */
const HUD_BOTTOM = 88;
const HUD_GAP = 112;
/** In stage pixels from the centre of a tall stage: the middle of the near player's panel. */
const NEAR_PANEL = 216;
/** With less room than this, the controls card takes what there is, and not only the stage's middle. */
const CARD_WIDTH = 460;

export interface TouchWindow {
  readonly width: number;
  readonly height: number;
  /** CSS pixels to one of the stage's. The stage is centred. */
  readonly stageScale: number;
  /** The stage is an upright one, which fills the window. */
  readonly isStageTall: boolean;
}

export interface TouchLayout {
  /** By a stick's name, or a control's id. */
  readonly places: ReadonlyMap<string, Circle>;
  readonly stage: Box;
  /** The room for the controls card. */
  readonly card: Box;
  /** There is room for the thumbs under the stage, and for the card over it. */
  readonly isRoomy: boolean;
}

type Places = [id: string, place: Circle][];

/** Where one of the buttons beside a hub lies from it, inwards and upwards. `reach` is the nearest that it may. */
type Arrangement = (index: number, count: number, reach: number) => Vector;

function column(index: number, _count: number, reach: number): Vector {
  return { x: 0, y: reach + index * (2 * BUTTON + GAP) };
}

function row(index: number, count: number, reach: number): Vector {
  return { x: column(index, count, reach).y, y: 0 };
}

function arc(index: number, count: number, reach: number): Vector {
  return polar(degrees(96 - (96 * index) / Math.max(1, count - 1)), reach + GAP);
}

export function layOutTouch(window: TouchWindow, { touch, controls }: ControlScheme): TouchLayout {
  const { width, height, stageScale, isStageTall } = window;
  const stage = {
    x: (width - STAGE_WIDTH * stageScale) / 2,
    y: (height - STAGE_HEIGHT * stageScale) / 2,
    width: STAGE_WIDTH * stageScale,
    height: STAGE_HEIGHT * stageScale,
  };
  const isRoomy = stage.y >= WIDE_MARGIN && !isStageTall;

  const pause = { ...pausePlace(window, stage, touch), radius: CORNER_BUTTON };
  const corners: Places = [[PAUSE.id, pause]];
  if (controls.some(({ id }) => id === RESTART.id)) corners.push([RESTART.id, mirrored(pause, width)]);

  const all = touch.sticks ? withHands(corners, window, stage, touch) : corners;
  const isMirrored = touch.sticks && touch.isLeftHanded;
  const places = new Map(all.map(([id, place]) => [id, isMirrored ? mirrored(place, width) : place]));
  const top = pause.y + CORNER_BUTTON;
  const card = isRoomy
    ? { x: 0, y: top, width, height: stage.y - top }
    : cardOnStage([...places.values()], stage, width);
  return { places, stage, card, isRoomy };
}

export function touchesBox({ x, y, radius }: Circle, box: Box): boolean {
  const nearest = { x: clamp(x, box.x, box.x + box.width), y: clamp(y, box.y, box.y + box.height) };
  return distance({ x, y }, nearest) < radius;
}

function mirrored(place: Circle, width: number): Circle {
  return { ...place, x: width - place.x };
}

function pausePlace(
  { width, height, stageScale, isStageTall }: TouchWindow,
  stage: Box,
  touch: TouchScheme,
): Vector {
  const inMargin = (margin: number): number => Math.min(margin / 2, 30);
  if (isStageTall) {
    const y = Math.min(height / 2 + NEAR_PANEL * stageScale, height - CORNER_BUTTON);
    return { x: Math.max(CORNER_BUTTON, 30 * stageScale), y };
  }
  if (stage.y >= NARROW_MARGIN) return { x: 30, y: inMargin(stage.y) };
  if (stage.x >= NARROW_MARGIN) return { x: Math.min(stage.x / 2, 60), y: 30 };
  // The games that are played with one sliding finger have no gauge in that corner.
  if (touch.drag) return { x: width - CORNER_BUTTON, y: CORNER_BUTTON };
  return { x: CORNER_BUTTON + 4, y: stage.y + HUD_GAP * stageScale };
}

/** Adds the thumbs' controls: along a margin if there is one, and as large as wanted if they fit so. */
function withHands(corners: Places, window: TouchWindow, stage: Box, touch: TouchScheme): Places {
  const margin = Math.max(stage.x, stage.y);
  const hasMargin = margin >= NARROW_MARGIN;
  const hub = touch.sticks?.includes("aim") ? STICK : HUB_BUTTON;
  const fit = hasMargin ? clamp((margin / 2 - 4) / STICK, MARGIN_FIT, 1) : 1;
  const wanted = Math.max(SMALLEST, fit * (touch.size ?? 1));
  const gauges = { ...stage, height: HUD_BOTTOM * window.stageScale };
  const middle = { ...stage, x: stage.x + stage.width * 0.35, width: stage.width * 0.3 };
  const keptClear = stage.y >= WIDE_MARGIN ? [stage] : [gauges, middle];

  const largest = (arrangement: Arrangement): { size: number; places: Places } => {
    for (let size = wanted; ; size -= 0.02) {
      const places = [...corners, ...hands(window, stage, touch, hub, arrangement, size)];
      if (size < 0.1 || fits(places, corners.length, window, keptClear)) return { size, places };
    }
  };

  // With no margin, buttons round a stick would reach far into the picture, but those round a button do not.
  const isAlongSide = hasMargin ? stage.x > stage.y : hub === STICK;
  const isAlongFoot = hasMargin && stage.y < WIDE_MARGIN;
  const lined = largest(isAlongSide ? column : isAlongFoot ? row : arc);
  if (lined.size >= Math.max(SMALLEST, TOLERATED * wanted)) return lined.places;

  const bunched = largest(arc);
  return (bunched.size > lined.size ? bunched : lined).places;
}

/** As for a right-handed player. */
function hands(
  { width, height }: TouchWindow,
  stage: Box,
  { buttons = [] }: TouchScheme,
  hubRadius: number,
  arrangement: Arrangement,
  size: number,
): Places {
  const inCorner = (radius: number): Circle => {
    const fromEdge = (margin: number): number =>
      radius + (margin >= NARROW_MARGIN ? clamp(margin / 2 - radius, 2, 24) : 10);
    return { x: fromEdge(stage.x), y: height - fromEdge(stage.y), radius };
  };
  const hub = mirrored(inCorner(hubRadius * size), width);
  const [hubId, ...beside] = hubRadius === STICK ? ["aim", ...buttons] : buttons;

  const places: Places = beside.map((id, index) => {
    const { x, y } = arrangement(index, beside.length, hubRadius + GAP + BUTTON);
    return [id, { x: hub.x - x * size, y: hub.y - y * size, radius: BUTTON * size }];
  });
  if (hubId) places.push([hubId, hub]);
  return [["move", inCorner(STICK * size)], ...places];
}

/** Those from `first` on are in the window, and clear of the boxes and of each other. */
function fits(places: Places, first: number, { width }: TouchWindow, keptClear: readonly Box[]): boolean {
  return places.slice(first).every(([id, one]) => {
    const isInside = Math.min(one.x, one.y, width - one.x) >= one.radius;
    const isApart = places.every(
      ([otherId, other]) => otherId === id || distance(one, other) >= one.radius + other.radius + 2,
    );
    return isInside && isApart && !keptClear.some((box) => touchesBox(one, box));
  });
}

/** Between the controls that lie over the stage. */
function cardOnStage(places: readonly Circle[], stage: Box, width: number): Box {
  const over = places.filter((place) => touchesBox(place, stage));
  const reach = (side: readonly Circle[]): number =>
    Math.max(0, stage.x, ...side.map(({ x, radius }) => x + radius));

  const isLeft = ({ x }: Circle): boolean => x < width / 2;
  const left = reach(over.filter(isLeft));
  const right = reach(over.map((place) => mirrored(place, width)).filter(isLeft));
  const most = Math.max(left, right);
  if (width - 2 * most >= CARD_WIDTH) return { ...stage, x: most, width: width - 2 * most };
  return { ...stage, x: left, width: width - left - right };
}
