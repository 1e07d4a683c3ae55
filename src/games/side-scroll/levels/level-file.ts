import type { FileError, TextFile } from "#engine/formats/errors";
import type { Line } from "#engine/formats/line";
import { type Keywords, readKeywords } from "#engine/formats/tokenizer";
import {
  INSIDES,
  type Inside,
  LIGHTS,
  type LightName,
  TUNES,
  WEATHER_NAMES,
  type WeatherName,
} from "../model/ambience";
import { COURSES, type Course } from "../model/course";
import type { BossName, Exit } from "../model/level";
import { THEMES, type Theme } from "../model/tiles";
import { MAX_HEIGHT, MAX_WIDTH, type Size } from "./paint-map";
import { PLACEMENTS, type Placement, placementsOf, readKind, type Tile } from "./placements";

/** A tile, and the line to blame if the map turns out not to have it. */
export interface Mark extends Tile {
  readonly line: Line;
}

/** What `level.txt` says, before the map is known. */
export interface LevelFile {
  title?: string;
  theme?: Theme;
  course?: Course;
  light?: LightName;
  weather?: WeatherName;
  inside?: Inside;
  darkness?: number;
  music?: string;
  size?: Size;
  gravity?: number;
  grip?: number;
  serpent?: number;
  frenzy?: { readonly from: number; readonly to: number };
  start?: Mark;
  portal?: Mark & { readonly look: Exit };
  boss?: Mark & { readonly name: BossName; readonly width: number };
  readonly placed: (Mark & Placement)[];
}

export const LONGEST_TITLE = 50;
const MOST_THINGS = 20_000;

export function readLevelFile(file: TextFile | undefined, errors: FileError[]): LevelFile {
  const levelFile: LevelFile = { placed: [] };
  const settings = settingKeywords(levelFile);
  if (file) readKeywords(file, errors, { ...settings, ...placingKeywords(levelFile) }, Object.keys(settings));
  return levelFile;
}

function settingKeywords(levelFile: LevelFile): Keywords {
  return {
    title(line: Line): void {
      levelFile.title = line.text("the title", LONGEST_TITLE);
    },
    theme(line: Line): void {
      levelFile.theme = line.choice("theme", THEMES);
    },
    course(line: Line): void {
      levelFile.course = line.choice("course", COURSES);
    },
    light(line: Line): void {
      levelFile.light = line.choice("light", LIGHTS);
    },
    weather(line: Line): void {
      levelFile.weather = line.choice("weather", WEATHER_NAMES);
    },
    inside(line: Line): void {
      levelFile.inside = line.choice("interior", INSIDES);
    },
    music(line: Line): void {
      levelFile.music = line.choice("tune", TUNES);
    },
    dark(line: Line): void {
      levelFile.darkness = line.number("the darkness", { min: 0, max: 1 });
    },
    size(line: Line): void {
      const width = line.number("the width", { min: 1, max: MAX_WIDTH, whole: true });
      levelFile.size = { width, height: line.number("the height", { min: 1, max: MAX_HEIGHT, whole: true }) };
    },
    gravity(line: Line): void {
      levelFile.gravity = line.number("the gravity", { min: 0.5, max: 1.5 });
    },
    grip(line: Line): void {
      levelFile.grip = line.number("the grip", { min: 0.1, max: 1 });
    },
    serpent(line: Line): void {
      levelFile.serpent = line.number("the serpent's speed", { min: 0, max: 10 });
    },
    frenzy(line: Line): void {
      const from = line.number("the first column", { min: 0, max: MAX_WIDTH - 1, whole: true });
      levelFile.frenzy = {
        from,
        to: line.number("the last column", { min: from, max: MAX_WIDTH - 1, whole: true }),
      };
    },
    start(line: Line): void {
      levelFile.start = readMark(line);
    },
    portal(line: Line): void {
      levelFile.portal = { ...readMark(line), look: readKind("portal", line).choice as Exit };
    },
    boss(line: Line): void {
      const mark = readMark(line);
      const values = readKind("boss", line);
      levelFile.boss = { ...mark, width: values.width as number, name: values.choice as BossName };
      for (const placement of placementsOf("boss", mark, values))
        levelFile.placed.push({ ...placement, line });
    },
  };
}

function placingKeywords({ placed }: LevelFile): Keywords {
  const keywords = Object.keys(PLACEMENTS).map((keyword) => [
    keyword,
    (line: Line): void => {
      const placements = placementsOf(keyword, readMark(line), readKind(keyword, line));
      if (placed.length > MOST_THINGS) return;

      for (const placement of placements) placed.push({ ...placement, line });
      if (placed.length > MOST_THINGS) line.fail("this passes the limit of 20,000 things in a level");
    },
  ]);
  return Object.fromEntries(keywords);
}

export function readMark(line: Line): Mark {
  const column = line.number("x (the column)", { min: 0, whole: true });
  return { line, column, row: line.number("y (the row)", { min: 0, whole: true }) };
}
