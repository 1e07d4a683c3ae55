import { hash } from "#engine/art/noise";
import { TURN } from "#engine/physics/trig";
import { lerp, type Vector, wrap } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { drawNearStars } from "#engine/render/starfield";
import type { CardName } from "../model/run";

/** Below this line the picture fades out, to leave room for the words. */
const TEXT_TOP = 280;
const FADE_STEPS = 8;
const SEGMENT_GAP = 19;
const NECK = 1.9;
const BITES_PER_SECOND = 4;

/** Where the serpent is, so many segments behind its head. */
type Spine = (behind: number) => Vector & { readonly scale?: number };

const PICTURES: Readonly<Record<CardName, (painter: Painter, time: number) => void>> = {
  intro: drawIntro,
  "to-mars": drawToMars,
  "to-europa": drawToEuropa,
  "to-rift": drawToRift,
  outro: drawOutro,
};

/** Fills the stage. `time` is the seconds since the card appeared. */
export function drawStoryPicture(painter: Painter, name: CardName, time: number): void {
  PICTURES[name](painter, time);
  for (let step = 1; step <= FADE_STEPS; step++) {
    const height = step === FADE_STEPS ? painter.height - TEXT_TOP : 3;
    painter.rect(
      0,
      TEXT_TOP + (step - FADE_STEPS) * 3,
      painter.width,
      height,
      "black",
      (0.9 * step) / FADE_STEPS,
    );
  }
}

function drawIntro(painter: Painter, time: number): void {
  const coil = (behind: number): Vector => {
    const angle = 0.5 + behind * 0.17;
    const rearing = Math.max(0, 7 - behind) ** 2;
    const across = Math.cos(angle) * 132;
    return {
      x: 210 + across + rearing * 1.1,
      y:
        168 +
        Math.sin(angle) * 58 -
        across * 0.3 -
        rearing * 0.3 -
        Math.max(0, behind - 20) * 2.4 +
        3 * Math.sin(time * 2 - behind * 0.5),
    };
  };
  const spine = (behind: number): ReturnType<Spine> => ({
    ...coil(behind),
    scale: Math.min(1, (54 - behind) / 22),
  });

  drawSpace(painter, "scenery/gas-night", time, 6);
  painter.sprite("scenery/moon-grey", 590, 56);
  drawBody(painter, spine, 35, 14, time, 0.45);
  painter.sprite("scenery/earth-near", 210, 140);
  drawBody(painter, spine, 13, 0, time);
  drawHead(painter, spine, time);
  drawFlyer(painter, 530, 130, time);
}

function drawToMars(painter: Painter, time: number): void {
  drawSpace(painter, "scenery/gas-ember", time, 40);
  painter.sprite("scenery/earth-far", 70, 56);
  painter.sprite("scenery/moon-small", 128, 76);
  painter.sprite("scenery/mars", 530, 140);
  painter.sprite("scenery/deimos", 430, 52);
  drawChase(painter, 130, 350, time);
}

function drawToEuropa(painter: Painter, time: number): void {
  drawSpace(painter, "scenery/gas-teal", time, 50);
  painter.sprite("scenery/jupiter", 540, 104);
  painter.sprite("scenery/europa", 500, 196);
  drawChase(painter, 180, 360, time);
}

function drawToRift(painter: Painter, time: number): void {
  drawSpace(painter, "scenery/gas-violet", time, 60);
  painter.sprite("scenery/maw", 500, 120);
  painter.strip("scenery/islands", time * 24, 140);
  drawChase(painter, 220, 368, time);
}

function drawOutro(painter: Painter, time: number): void {
  const open = lerp(0.25, 0.9, Math.exp(-time / 2));
  const ship = { x: lerp(380, 280, Math.exp(-time / 4)), y: 136 + Math.sin(time * 2) * 4 };

  drawSpace(painter, "scenery/gas-night", time, 70);
  painter.sprite("scenery/earth-near", 560, 140);
  painter.sprite("scenery/moon-small", 440, 52);
  painter.sprite("scenery/whirl", 100, 130, { rotation: -time * 0.8, scaleX: open, scaleY: open });
  for (let wave = 0; wave < 3; wave++) {
    const closed = wrap(time * 0.4 + wave / 3, 1);
    painter.ring(
      { x: 100, y: 130 },
      open * lerp(190, 80, closed),
      "violet",
      0.5 * Math.sin((closed * TURN) / 2),
    );
  }
  painter.sprite("serpent/exhaust", ship.x - 70, ship.y + 1, { frame: time * 16 });
  painter.sprite("serpent/spaceship-flying", ship.x, ship.y);
  // A stowaway.
  painter.sprite("serpent/egg", ship.x - 14, ship.y - 20, { frame: time * 3, scaleX: 0.25, scaleY: 0.25 });
}

/** `speed` is in pixels a second. The faster the flight, the longer the streaks. */
function drawSpace(painter: Painter, gas: string, time: number, speed: number): void {
  painter.wallpaper(gas, time * speed * 0.1, 0);
  drawNearStars(painter, { x: time * speed * 0.4, y: 0 }, time);

  for (let streak = 0; streak < 16; streak++) {
    const pace = speed * (3 + 5 * hash(streak, 0));
    const x = wrap(hash(streak, 1) * 800 - time * pace, 800) - 80;
    painter.rect(x, hash(streak, 2) * TEXT_TOP, pace / 9, 1, "steel", 0.4);
  }
}

function drawChase(painter: Painter, serpentX: number, flyerX: number, time: number): void {
  const spine = (behind: number): Vector => ({
    x: serpentX - behind * SEGMENT_GAP + Math.sin(time * 1.3) * 10,
    y: 172 + behind * 2 + Math.sin(time * 2.2 - behind * 0.45) * (8 + behind * 1.3),
  });
  drawBody(painter, spine, Math.ceil(serpentX / SEGMENT_GAP), 0, time);
  drawHead(painter, spine, time);
  drawFlyer(painter, flyerX, 150, time);
}

function drawFlyer(painter: Painter, x: number, restY: number, time: number): void {
  const y = restY + Math.round(Math.sin(time * 2.6) * 4);
  painter.sprite("serpent/exhaust", x - 52, y + 6, { frame: time * 16, rotation: -0.22 });
  painter.sprite("scenery/flyer", x, y, { frame: time * 4 });
}

/** Draws segments from the `last` forwards to the `first`, darkened by `shadow` where they pass behind a world. */
function drawBody(
  painter: Painter,
  spine: Spine,
  last: number,
  first: number,
  time: number,
  shadow = 0,
): void {
  for (let segment = last; segment >= first; segment--) {
    const { x, y, scale = 1 } = spine(segment + NECK);
    const style = {
      frame: time * 3 + segment,
      rotation: headingAt(spine, segment + NECK),
      scaleX: scale,
      scaleY: scale,
    };
    painter.sprite("serpent/segment", x, y, style);
    painter.sprite("serpent/segment", x, y, { ...style, colour: "spaceDark", alpha: shadow });
  }
}

function drawHead(painter: Painter, spine: Spine, time: number): void {
  const { x, y } = spine(NECK);
  painter.sprite("serpent/head", x + 34, y - 8, { frame: time * BITES_PER_SECOND });
}

function headingAt(spine: Spine, behind: number): number {
  const ahead = spine(behind - 0.5);
  const astern = spine(behind + 0.5);
  return Math.atan2(ahead.y - astern.y, ahead.x - astern.x);
}
