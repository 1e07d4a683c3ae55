import { dither } from "#engine/art/bitmap";
import { LETTER } from "#engine/art/palette";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";
import { length } from "#engine/physics/vector";
import { BULLET_STYLES, FAINT_STYLES, type FaintStyle } from "#games/bullet-hell/model/bullet-styles";

/** From the rim to the core. Amber and green are the colours of pickups, so one has a red rim and one a pink heart. */
const COLOURS: Readonly<Record<string, string>> = {
  rose: "nop7",
  amber: "rrgh7",
  violet: "tup7",
  green: "kklop",
  chalk: "o677",
};

interface Form {
  readonly width: number;
  readonly height: number;
  /** The light at a point of the unit disc: 0 at the rim, 1 at the core, and below 0 outside. */
  glow(u: number, v: number): number;
}

const round = (u: number, v: number): number => 1.25 * (1 - length(u, v) ** 1.3);

/** Each points right. */
const FORMS: Readonly<Record<string, Form>> = {
  mote: { width: 4, height: 4, glow: round },
  wing: {
    width: 11,
    height: 12,
    glow: (u: number, v: number): number =>
      Math.max(
        1.2 - length(u * 1.2, v * 4.5),
        0.85 - 0.85 * length((u + Math.abs(v) * 0.5 - 0.1) * 1.5, Math.abs(v) * 1.9 - 1),
      ),
  },
  fish: {
    width: 14,
    height: 7,
    glow: (u: number, v: number): number =>
      u < -0.4 ? Math.min(0.3, -1.2 * u - 0.4 - Math.abs(v)) : round((u - 0.25) * 1.35, v * 1.15),
  },
  pellet: { width: 6, height: 6, glow: round },
  orb: { width: 10, height: 10, glow: round },
  rice: { width: 10, height: 5, glow: round },
  needle: {
    width: 15,
    height: 5,
    glow: (u: number, v: number): number =>
      1.1 * (1 - Math.abs(v) * 0.9 - Math.abs(u - 0.3) * (u > 0.3 ? 1.2 : 0.7)),
  },
  star: {
    width: 11,
    height: 11,
    glow: (u: number, v: number): number => 1.35 * (1.02 - Math.abs(u) ** 0.75 - Math.abs(v) ** 0.75),
  },
  moon: {
    width: 22,
    height: 22,
    glow: (u: number, v: number): number =>
      Math.max(0.05, 1.05 - Math.abs(length(u, v) - 0.7) * 3.6, 1.1 - length(u, v) * 3),
  },
};

function bullet(ramp: string, { width, height, glow }: Form): Sheet {
  return sheet(width + 2, height + 2, 1, (bitmap) => {
    bitmap.ellipse(width / 2 + 1, height / 2 + 1, width / 2, height / 2, (x, y, u, v) =>
      glow(u, v) < 0 ? undefined : dither(ramp, glow(u, v), x, y, 0),
    );
    bitmap.outline();
  });
}

/** Hollow and with no dark rim, so that it is never taken for a bullet that hurts. */
function faint({ radius, isWaking }: FaintStyle): Sheet {
  const size = radius < 2 ? 2 : 2 * Math.ceil(radius * 1.1) - 2 * Number(radius < 4);
  return sheet(size, size, 1, (bitmap) =>
    bitmap.ellipse(size / 2, size / 2, size / 2, size / 2, (_x, _y, u, v) =>
      length(u, v) > 1 - 2.2 / size ? LETTER[isWaking ? "pink" : "night4"] : undefined,
    ),
  );
}

/** A bullet's name is its colour and its form. */
export const sheets: Sheets = Object.fromEntries([
  ...FAINT_STYLES.map((style) => [style.sheet.split("/")[1], faint(style)]),
  ...Object.keys(BULLET_STYLES).map((look) => {
    const [colour = "", form = ""] = look.split("-");
    return [look, bullet(COLOURS[colour] as string, FORMS[form] as Form)];
  }),
]);
