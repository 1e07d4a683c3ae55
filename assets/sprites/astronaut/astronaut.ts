import { Bitmap } from "#engine/art/bitmap";
import { CLEAR, LETTER } from "#engine/art/palette";
import { copyGrid } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";
import { TURN } from "#engine/physics/trig";
import { lerp } from "#engine/physics/vector";

// The astronaut is a puppet: drawn parts, posed by a table, with the damage laid over the parts.

const WIDTH = 24;
const HEIGHT = 28;
const HIP_X = 11;
const HIP_Y = 20;
/** The row of the soles when standing. The outline lies below it. */
const FLOOR = 26;

const HELMET = `
  ...6777776...
  .67777777776.
  .7777632222a.
  67776bb222226
  6gg73b2222225
  6gf6322222225
  6fe6322222225
  566663222aaa5
  .566665aaaa5.
  ..555666655..`;
const TORSO = `
  fggggff
  6777776
  6777cr6
  6777556
  5677766
  444gg44
  5666665`;
const PACK = `
  .665
  6554
  6c54
  6554
  5444
  5444
  .33.`;
const EYES = {
  open: "d..d d..d c..c",
  shut: ".... .... cc.cc",
  keen: ".... d..d dc.dc",
  wince: "o...o .o.o. o...o",
  dark: ".... 4..4",
} as const;

/** What is laid over the helmet and the torso, and the antenna's lamp, as the suit wears. */
const WEAR = [
  { helmet: CLEAR, torso: CLEAR, lamp: LETTER.cyan },
  {
    helmet: "...5O45 ..5ON5 ...45.....6 .........6",
    torso: ". ...5 ..5O ..ON . . .5O4",
    lamp: LETTER.amber,
  },
  {
    helmet: "...4NMO45 .54NMr45 .55NO4....7 ..54.....7.7 . . . 4NO4 .4MN4 ..44",
    torso: "..ee 54O..5 4NM4..5 .Or4..4 54NO45 . 4NrN4",
    lamp: LETTER.red,
  },
] as const;
type Wear = (typeof WEAR)[number];

type Point = readonly [x: number, y: number];
type Pair = readonly [nearX: number, nearY: number, farX: number, farY: number];

interface Pose {
  /** The hips, from where they stand at rest. */
  readonly hips: Point;
  /** How far the head is ahead of the hips. */
  readonly lean: number;
  /** Feet are from the floor below the hips; hands from their shoulders. */
  readonly feet: Pair;
  readonly hands: Pair;
  readonly eyes?: keyof typeof EYES;
  /** The length of the pack's flame. */
  readonly jet?: number;
}

function pose(hips: Point, lean: number, feet: Pair, hands: Pair): Pose {
  return { hips, lean, feet, hands };
}

/** Half a run: one foot lands and pushes back while the other swings through. */
const STEP: readonly Pose[] = [
  pose([0, 0], 0, [4, 0, -6, -4], [-4, 2, 4, 2]),
  pose([0, 1], 0, [1, 0, -2, -3], [-2, 3, 2, 3]),
  pose([0, 0], 0, [-3, 0, 3, -3], [2, 3, -2, 3]),
  pose([0, -1], 0, [-6, -2, 6, -2], [4, 2, -4, 2]),
];

function strides(lean: number): Pose[] {
  const swap = ([nearX, nearY, farX, farY]: Pair): Pair => [farX, farY, nearX, nearY];
  return [
    ...STEP.map((step) => ({ ...step, lean })),
    ...STEP.map(({ hips, feet, hands }) => pose(hips, lean, swap(feet), swap(hands))),
  ];
}

const STANDING: Pose = pose([0, 0], 0, [-3, 0, 3, 0], [-1, 4, 2, 4]);
const BREATHING: Pose = { ...STANDING, hips: [0, 1] };
const RISING: Pose = pose([0, -1], 1, [-3, 0, 4, -3], [-3, 3, 6, -3]);
const STRUCK: Pose = { ...pose([1, -1], -2, [2, -1, 6, -3], [-5, -1, 7, -1]), eyes: "wince" };
const TUCKED: Pose = { ...pose([-2, 1], 3, [2, -2, 4, -3], [4, 2, 3, 2]), eyes: "shut" };
const SLUMPED: Pose = { ...pose([-1, 4], 1, [6, 0, 8, 0], [-1, 5, 3, 5]), eyes: "wince" };

const POSES: Readonly<Record<string, readonly Pose[]>> = {
  idle: [
    STANDING,
    STANDING,
    BREATHING,
    BREATHING,
    STANDING,
    STANDING,
    BREATHING,
    { ...BREATHING, eyes: "shut" },
  ],
  run: strides(1),
  sprint: strides(3).map((stride, frame) => ({ ...stride, eyes: "keen", jet: 3 + (frame % 2) * 2 })),
  jump: [6, 4].map((jet) => ({ ...RISING, jet })),
  fall: [
    pose([0, -1], 0, [-4, -2, 3, 0], [-6, -2, 7, -2]),
    pose([0, -1], 0, [-3, -1, 4, -1], [-6, 0, 7, -4]),
  ],
  hurt: [STRUCK, { ...STRUCK, lean: -1 }],
  death: [
    STRUCK,
    { ...STRUCK, hips: [0, 1], feet: [4, -2, 7, -4] },
    { ...SLUMPED, lean: -1 },
    SLUMPED,
    { ...SLUMPED, lean: 2, eyes: "shut" },
    { ...SLUMPED, hips: [-1, 5], lean: 3, eyes: "dark" },
  ],
};

/** A sleeve or a trouser leg, bent by `bend` at its middle. `letters` are its lit and shaded sides. */
function paintLimb(
  bitmap: Bitmap,
  from: Point,
  to: Point,
  bend: number,
  girth: number,
  letters: string,
): void {
  for (let along = 0; along <= 1; along += 0.125) {
    const x = Math.round(lerp(from[0], to[0], along) + bend * Math.sin(along * Math.PI)) - 1;
    const y = Math.round(lerp(from[1], to[1], along));
    bitmap.rect(x, y, girth, 2, (at) => letters.charAt(at === x + girth - 1 ? 1 : 0));
  }
}

/** Paints a part with its own dark edge, so that it stands clear of what lies behind it. */
function inFront(bitmap: Bitmap, edge: string, paint: (part: Bitmap) => void): void {
  const part = new Bitmap(WIDTH, HEIGHT);
  paint(part);
  part.outline(edge);
  bitmap.fill((x, y) => {
    const letter = part.get(x, y);
    return letter === CLEAR || (letter === edge && bitmap.get(x, y) === CLEAR) ? undefined : letter;
  });
}

function paintPose(
  bitmap: Bitmap,
  { hips, lean, feet, hands, eyes = "open", jet = 0 }: Pose,
  wear: Wear,
): void {
  const x = HIP_X + hips[0];
  const y = HIP_Y + hips[1];
  const chest = x + Math.trunc(lean / 2);
  const headTop = y - 16 + Math.max(0, lean - 1);

  const leg = (onto: Bitmap, side: 0 | 1): void => {
    const [footX = 0, lift = 0] = feet.slice(side * 2);
    paintLimb(
      onto,
      [x - 1 + side * 2, y],
      [x + footX, FLOOR + lift - 3],
      lift < 0 ? 1.5 : 0.4,
      3,
      side ? "55" : "76",
    );
    copyGrid(onto, x + footX - 1, FLOOR + lift - 1, side ? "ffe eeee" : "ggf ffff");
  };
  const arm = (onto: Bitmap, side: 0 | 1): void => {
    const shoulder: Point = [chest - 1 + side * 3, y - 5];
    const [reach = 0, drop = 0] = hands.slice(side * 2);
    const hand: Point = [shoulder[0] + reach, shoulder[1] + drop];
    paintLimb(onto, shoulder, hand, -0.6, 2, side ? "55" : "77");
    copyGrid(onto, hand[0] - 1, hand[1], side ? "fe ee" : "gg gf");
  };

  arm(bitmap, 1);
  leg(bitmap, 1);
  copyGrid(bitmap, chest - 7, y - 8, PACK);
  bitmap.line(chest - 6, y - 9, chest - 7 - lean / 2, y - 14, LETTER.steel);
  bitmap.rect(chest - 8 - Math.floor(lean / 2), y - 16, 2, 2, wear.lamp);
  copyGrid(bitmap, chest - 3, y - 6, TORSO);
  copyGrid(bitmap, chest - 3, y - 6, wear.torso);
  leg(bitmap, 0);
  inFront(bitmap, LETTER.spaceLight, (head) => {
    copyGrid(head, x + lean - 5, headTop, HELMET);
    copyGrid(head, x + lean - 5, headTop, wear.helmet);
    copyGrid(head, x + lean + 2, headTop + 4, EYES[eyes]);
  });
  inFront(bitmap, LETTER.steelDark, (part) => arm(part, 0));
  bitmap.outline();

  for (let step = 0; step < jet; step++) {
    const letter = "7ddccb".charAt(step + 6 - jet);
    const girth = step < jet - 1 ? 2 : 1;
    if (lean > 1) bitmap.rect(chest - 8 - step, y - 4, 1, girth, letter);
    else bitmap.rect(chest - 7, y - 1 + step, girth, 1, letter);
  }
}

/** The tucked pose, turned about its middle and squeezed into a ball. */
function roll(wear: Wear): Sheet {
  return sheet(WIDTH, HEIGHT, 8, (bitmap, frame) => {
    const tucked = new Bitmap(WIDTH, HEIGHT);
    paintPose(tucked, TUCKED, wear);
    const cos = Math.cos(((frame + 1) / 8) * TURN);
    const sin = Math.sin(((frame + 1) / 8) * TURN);

    bitmap.ellipse(12, 18, 9, 9, (_x, _y, u, v) => {
      const letter = tucked.get(11.5 + 9 * (u * cos + v * sin), 16 + 9 * (v * cos - u * sin));
      return letter === LETTER.black ? undefined : letter;
    });
    bitmap.outline();
  });
}

function wardrobe(suffix: string, wear: Wear): Sheets {
  const posed = Object.entries(POSES).map(([name, poses]) => [
    name + suffix,
    sheet(WIDTH, HEIGHT, poses.length, (bitmap, frame) => paintPose(bitmap, poses[frame] as Pose, wear)),
  ]);
  return { ...Object.fromEntries(posed), [`roll${suffix}`]: roll(wear) };
}

export const sheets: Sheets = {
  ...wardrobe("", WEAR[0]),
  ...wardrobe("-scuffed", WEAR[1]),
  ...wardrobe("-torn", WEAR[2]),
};
