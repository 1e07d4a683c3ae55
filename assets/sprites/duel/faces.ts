// The ladder's rivals. Each has three moods, and each mood two frames.

import { type Bitmap, dither } from "#engine/art/bitmap";
import { bulb, limb, type Point } from "#engine/art/creatures";
import { LETTER, OUTLINE } from "#engine/art/palette";
import { type Corners, copyGrid, mirrored, shadePolygon } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

const SIZE = 48;
const MIDDLE = 24;
const SIDES = [-1, 1] as const;

const STEEL = "34567";
const SOOT = "1234";
const CYAN = "abcd";
const AMBER = "efgh";
const GREEN = "ijkl";
const PINK = "mnop";
const VIOLET = "stuq";
const RUST = "vwxy";

/** `beat` is 0 or 1. */
interface Pose {
  readonly mood: "calm" | "glad" | "sore";
  readonly beat: number;
}

interface Eye {
  readonly size: Point;
  readonly iris: string;
  readonly lid: string;
  /** How far the lid hangs when calm, from -1 to 1, and how it slopes towards the nose. */
  readonly droop?: number;
  readonly frown?: number;
  /** A loss makes it furious, not tearful. */
  readonly rages?: boolean;
}

/** `side` is -1 for the one on the left. */
function eye(bitmap: Bitmap, [x, y]: Point, side: number, style: Eye, { mood, beat }: Pose): void {
  const {
    size: [across, down],
    iris,
    lid,
    droop = -1.1,
    frown = 0,
    rages,
  } = style;
  const [hang, slope] = mood !== "sore" ? [droop, frown] : rages ? [-0.25, 0.75] : [-0.3, -0.55];

  bitmap.ellipse(x, y, across + 1, down + 1, mood === "glad" ? lid : OUTLINE);
  bitmap.ellipse(x, y, across + 0.3, down + 0.3, (_x, _y, u, v) => {
    if (mood === "glad") return Math.abs(v + 0.35 - 0.9 * u * u) < 1.15 / down ? OUTLINE : lid;

    const edge = hang - slope * side * u;
    if (v < edge) return v > edge - 1.2 / down ? OUTLINE : lid;
    const out = Math.hypot(u + 0.12 * side, v - 0.2);
    return out < 0.42 ? OUTLINE : out < 0.72 ? iris : LETTER.white;
  });
  if (mood === "calm" && droop < -0.4) bitmap.set(x - 1, y - 1, LETTER.white);
  if (mood === "sore" && !rages && side > 0)
    copyGrid(bitmap, x + across - 2, y + down + 2 * beat, ".d. d7c dcc .b.");
}

function eyes(bitmap: Bitmap, apart: number, y: number, style: Eye, pose: Pose): void {
  for (const side of SIDES) eye(bitmap, [MIDDLE + side * apart, y], side, style, pose);
}

function mouth(bitmap: Bitmap, y: number, half: number, { mood, beat }: Pose, rages = false): void {
  if (mood === "glad")
    bitmap.ellipse(MIDDLE, y - 1, half + 1, 5 + beat, (_x, row, _u, v) => {
      if (row < y - 1) return undefined;
      return row === y ? LETTER.white : v > 0.6 ? LETTER.pink : OUTLINE;
    });
  else if (mood === "sore" && rages) {
    bitmap.rect(MIDDLE - half - 1, y - 1, 2 * half + 2, 5, OUTLINE);
    bitmap.rect(MIDDLE - half, y, 2 * half, 3, (x) => ((x + beat) % 3 ? LETTER.white : LETTER.steel));
  } else
    for (let x = -half; x < half; x++) {
      const bend = 2 * ((x + 0.5) / half) ** 2;
      bitmap.set(MIDDLE + x, mood === "calm" ? y + 1.9 - bend : y + 1 + bend, OUTLINE);
    }
}

/** A shape and its mirror image. */
function pair(bitmap: Bitmap, corners: Corners, ramp: string, round = 3): void {
  for (const shape of [corners, mirrored(corners, MIDDLE)]) shadePolygon(bitmap, shape, ramp, { round });
}

function pip(bitmap: Bitmap, pose: Pose): void {
  const tip: Point = pose.mood === "sore" ? [33, 10] : [27 + pose.beat, 5];
  bulb(bitmap, [24, 50], [14, 11], AMBER);
  limb(bitmap, [[24, 15], [25, 8], tip], [1.2, 0.8], GREEN);
  bulb(bitmap, tip, [2.5, 2.5], PINK);
  pair(bitmap, [12, 22, 2, pose.mood === "sore" ? 31 : 17, 5, 28, 12, 31], GREEN, 2);
  bulb(bitmap, [24, 42], [11, 3], STEEL);
  bulb(bitmap, [24, 27], [14, 13], GREEN, () => 0.12);
  eyes(bitmap, 6, 25, { size: [4, 5], iris: LETTER.cyanDark, lid: LETTER.green }, pose);
  for (const x of [13, 15, 32, 34]) bitmap.set(x, 32 + (x % 3 === 0 ? 1 : 0), LETTER.greenDeep);
  mouth(bitmap, 34, 4, pose);
  if (pose.mood === "calm") bitmap.rect(23, 36, 2, 2, LETTER.white);
}

function moth(bitmap: Bitmap, pose: Pose): void {
  const { beat, mood } = pose;
  pair(bitmap, [18, 36, 1, 17 + 2 * beat, 0, 47, 18, 47], "STUV", 5);
  for (const side of SIDES) {
    bulb(bitmap, [24 + side * 19, 33 + beat], [2, 3], AMBER);
    const fall = mood === "sore" ? 7 : beat;
    for (let barb = 0; barb < 6; barb++) {
      const [x, y] = [23.5 + side * (5 + 2 * barb), 13 - 1.8 * barb + (fall * barb) / 5];
      bitmap.line(x, y, x - side * 2, y - 3, LETTER.amberDark);
      bitmap.line(x, y, x + side * 3, y + 1, LETTER.amberDark);
    }
    bitmap.line(23.5 + side * 4, 14, 23.5 + side * 16, 3 + fall, LETTER.amberLight);
  }
  for (const [x, y] of [
    [12, 42],
    [36, 42],
    [18, 44],
    [30, 44],
    [24, 45],
  ] as const)
    bulb(bitmap, [x, y], [5, 6], "567");
  bulb(bitmap, [24, 26], [13, 13], "xyQh", (u, v) => 0.1 + 0.07 * Math.sin(22 * Math.atan2(v, u)));
  eyes(
    bitmap,
    6.5,
    25,
    { size: [4.5, 5], iris: LETTER.violet, lid: LETTER.rustLight, droop: -0.45, frown: -0.15 },
    pose,
  );
  for (const x of [13, 32]) bitmap.rect(x, 32, 3, 1, LETTER.pink);
  mouth(bitmap, 34, 2, pose);
}

function barnacle(bitmap: Bitmap, pose: Pose): void {
  const lift = { calm: 0, glad: -1 - pose.beat, sore: 2 }[pose.mood];
  bulb(bitmap, [24, 52], [23, 14], CYAN, (_u, v) => (Math.sin(v * 16) > 0 ? 0.2 : -0.2));
  bulb(bitmap, [24, 27], [16, 15], RUST, () => 0.15);
  eye(
    bitmap,
    [17, 22],
    -1,
    { size: [3, 3], iris: LETTER.cyanDark, lid: LETTER.rustLight, droop: -0.45 },
    pose,
  );
  bitmap.line(22, 15, 39, 26, OUTLINE);
  bulb(bitmap, [31, 22], [3.5, 3.5], SOOT);
  mouth(bitmap, 37, 3, pose);
  for (const side of SIDES) {
    limb(
      bitmap,
      [
        [24 + side * 7, 34],
        [24 + side * 8, 41],
        [24 + side * 7, 46],
      ],
      [2, 0.7],
      "6h7",
    );
    bulb(bitmap, [24 + side * 7, 31 + lift], [8, 4], "567", (u) => 0.15 + 0.15 * Math.sin(u * 13));
  }
  bulb(bitmap, [24, 27], [3.5, 2.5], "mno");
  shadePolygon(bitmap, [6, 9, 14, 3, 34, 3, 42, 9, 37, 14, 11, 14], "567", { round: 3 });
  shadePolygon(bitmap, [10, 13, 38, 13, 35, 17, 13, 17], "123", { round: 2 });
  copyGrid(bitmap, 21, 6, "..gg.. .ghgf. ..gf.. g.gf.f .gggf.");
}

function tock(bitmap: Bitmap, pose: Pose): void {
  const { mood, beat } = pose;
  shadePolygon(bitmap, [8, 48, 12, 41, 36, 41, 40, 48], SOOT);
  for (const side of SIDES)
    bulb(bitmap, [24 + side * 13, 9 - (mood === "glad" && side === 2 * beat - 1 ? 2 : 0)], [6, 5], AMBER);
  limb(
    bitmap,
    [
      [24, 9],
      [23 + 2 * beat, 3],
    ],
    [1, 1.6],
    STEEL,
  );
  bulb(bitmap, [24, 25], [17, 17], AMBER);
  bulb(bitmap, [24, 25], [13.5, 13.5], "5677", () => 0.3);
  for (let hour = 0; hour < 12; hour++)
    bitmap.set(
      24 + 12 * Math.sin((hour * Math.PI) / 6),
      25 + 12 * Math.cos((hour * Math.PI) / 6),
      LETTER.steelDark,
    );
  eyes(bitmap, 6, 21, { size: [3, 3.5], iris: LETTER.cyan, lid: LETTER.steelLight, droop: -0.2 }, pose);
  bitmap.ellipse(30, 21, 5.6, 5.6, (_x, _y, u, v) => (Math.hypot(u, v) > 0.8 ? LETTER.amberDark : undefined));
  mouth(bitmap, 33, 3, pose);
  // Its hands are its moustache.
  const tips = { calm: 29, glad: 26, sore: 34 }[mood];
  for (const side of SIDES)
    limb(
      bitmap,
      [
        [24, 28],
        [24 + side * 5, 29],
        [24 + side * 9, tips],
      ],
      [0.6, 0.1],
      "2",
    );
  bulb(bitmap, [24, 28], [1.4, 1.4], "rr");
  pair(bitmap, [24, 45, 17, 42, 17, 48], "nrr", 1);
}

function magpie(bitmap: Bitmap, pose: Pose): void {
  const { mood, beat } = pose;
  const gape = mood === "glad" ? 3 + beat : 0;
  bulb(bitmap, [24, 52], [19, 15], "1abc");
  bulb(bitmap, [24, 50], [9, 11], "567");
  for (const plume of [-1, 0, 1]) {
    const end: Point = mood === "sore" ? [24 + plume * 13, 9] : [27 + plume * 7 + beat, 3 + Math.abs(plume)];
    limb(bitmap, [[24 + plume * 3, 14], end], [2.6, 0.8], "2bc");
  }
  bulb(bitmap, [24, 25], [14, 14], "12345", () => -0.05);
  for (const side of SIDES) bitmap.ellipse(24 + side * 7, 23, 6.5, 6, LETTER.white);
  eyes(
    bitmap,
    7,
    23,
    { size: [3.5, 3.5], iris: LETTER.amber, lid: LETTER.steelLight, droop: -0.5, frown: 0.4 },
    pose,
  );
  shadePolygon(bitmap, [19, 31, 29, 31, 24, 39 + gape], mood === "glad" ? PINK : AMBER, { round: 2 });
  shadePolygon(bitmap, [24, 25, 31, 30, 24, 37 - gape / 2, 17, 30], AMBER, { round: 4 });
  bitmap.ellipse(39, 32, 3, 4, (_x, _y, u, v) => (Math.hypot(u, v) > 0.55 ? LETTER.amber : undefined));
  for (let link = -4; link <= 4; link++)
    bulb(bitmap, [24 + link * 3, 45 - link * link * 0.3], [1.2, 1.2], "gh");
  if (mood !== "sore") copyGrid(bitmap, 38, 30 + 3 * beat, "..7.. ..7.. 77777 ..7.. ..7..");
}

function scuttle(bitmap: Bitmap, pose: Pose): void {
  const { mood, beat } = pose;
  const shell = "mnry";
  for (const side of SIDES) {
    const top: Point = mood === "sore" ? [26 + side * 9, 17] : [26 + side * 7, 11 + (side > 0 ? beat : 0)];
    for (const leg of [0, 1])
      limb(
        bitmap,
        [
          [24 + side * 12, 38],
          [24 + side * (20 - 5 * leg), 41 + leg],
          [24 + side * (21 - 5 * leg), 48],
        ],
        [2, 1.2],
        shell,
      );
    limb(bitmap, [[25 + side * 5, 27], top], [1.8, 1.4], shell);
    bulb(bitmap, top, [4.5, 4.5], "rr");
    eye(
      bitmap,
      top,
      side,
      { size: [3.6, 3.6], iris: LETTER.greenDark, lid: LETTER.red, droop: side > 0 ? -0.1 : -1.1 },
      pose,
    );
  }
  bulb(bitmap, [24, 34], [16, 10], shell, (u, v) => 0.1 + 0.1 * Math.sin(u * 14) * Math.sin(v * 9));
  mouth(bitmap, 34, 6, pose);
  bulb(bitmap, [42, 29], [3, 4], shell);
  // One claw is far the larger.
  const drop = mood === "sore" ? 9 : 0;
  const down = (corners: Corners): Corners => corners.map((value, at) => value + (at % 2) * drop);
  shadePolygon(bitmap, down([8, 30, 14, 24, 13 - 2 * beat, 14, 9, 23]), shell, { round: 2 });
  shadePolygon(bitmap, down([9, 35, 2, 30, 1, 19, 7, 10, 7, 22, 12, 29]), shell);
}

function cinder(bitmap: Bitmap, pose: Pose): void {
  const { mood, beat } = pose;
  const fire = mood === "sore" ? "bcd7" : "rfgh";
  for (const tongue of [-3, 3, -2, 2, -1, 1, 0]) {
    const top = 2 + 3 * Math.abs(tongue) + 3 * ((tongue + beat) & 1) - (mood === "sore" ? 3 : 0);
    limb(
      bitmap,
      [
        [24 + tongue * 3.6, 24],
        [24 + tongue * 5.6, top + 7],
        [25 + tongue * 5.6 - 2 * beat, top],
      ],
      [5, 0.6],
      fire,
    );
  }
  bulb(bitmap, [24, 53], [19, 12], SOOT);
  pair(bitmap, [19, 47, 9, 39, 20, 41], STEEL, 2);
  pair(bitmap, [14, 27, 4, 23, 13, 34], "mnr", 2);
  shadePolygon(bitmap, [12, 21, 17, 16, 24, 19, 31, 16, 36, 21, 36, 33, 28, 43, 20, 43, 12, 33], "mnry", {
    round: 5,
  });
  eyes(
    bitmap,
    6,
    27,
    { size: [3.6, 3], iris: LETTER.amber, lid: LETTER.red, droop: -0.5, frown: 0.5, rages: true },
    pose,
  );
  mouth(bitmap, 36, 4, pose, true);
  if (mood === "calm") for (const x of [21, 26]) bitmap.rect(x, 38, 1, 2, LETTER.white);
}

function nox(bitmap: Bitmap, pose: Pose): void {
  const { mood, beat } = pose;
  pair(bitmap, [22, 47, 3, 44, 1, 17, 7, 24, 10, 16, 16, 30], "0mn", 4);
  bulb(bitmap, [24, 53], [20, 11], "01st");
  bulb(bitmap, [24, 27], [14, 16], "5677");
  shadePolygon(bitmap, [14, 17, 34, 17, 35, 30, 27, 42, 21, 42, 13, 30], VIOLET, {
    round: 5,
    texture: () => 0.12,
  });
  eyes(
    bitmap,
    5.5,
    27,
    { size: [3.6, 2.6], iris: LETTER.amber, lid: LETTER.violetDark, droop: -0.35, frown: 0.3 },
    pose,
  );
  mouth(bitmap, 36, 3, pose);
  if (mood === "calm") bitmap.rect(22, 38, 4, 1, LETTER.pinkDark);

  // A loss knocks her crown askew.
  const tilt = mood === "sore" ? 0.22 : 0;
  const crown = [13, 18, 10, 5, 18, 11, 24, 1, 30, 11, 38, 5, 35, 18];
  const worn = crown.map((value, at) => (at % 2 ? value + tilt * ((crown[at - 1] as number) - 20) : value));
  shadePolygon(bitmap, worn, AMBER, { round: 3, texture: () => 0.1 });
  bulb(bitmap, [24, 13], [2, 2.6], beat ? "cd7" : CYAN);
  bulb(bitmap, [24, 46], [2, 2], AMBER);
}

/** A face's three sheets, on a backing in the rival's own tones. */
function moods(
  name: string,
  backing: string,
  paint: (bitmap: Bitmap, pose: Pose) => void,
): [string, Sheet][] {
  return (["calm", "glad", "sore"] as const).map((mood) => [
    mood === "calm" ? name : `${name}-${mood}`,
    sheet(SIZE, SIZE, 2, (bitmap, beat) => {
      bitmap.fill((x, y) => dither(backing, 1.1 - Math.hypot(x - 22, y - 20) / 30, x, y));
      paint(bitmap, { mood, beat });
      bitmap.fill((x, y) => (Math.min(x, y) === 0 || Math.max(x, y) === SIZE - 1 ? OUTLINE : undefined));
    }),
  ]);
}

export const sheets: Sheets = Object.fromEntries([
  ...moods("pip", "EFGH", pip),
  ...moods("moth", "1A2B", moth),
  ...moods("barnacle", "EFGH", barnacle),
  ...moods("tock", "RSTU", tock),
  ...moods("magpie", "KLMN", magpie),
  ...moods("scuttle", "1EFG", scuttle),
  ...moods("cinder", "1KLM", cinder),
  ...moods("nox", "1RST", nox),
]);
