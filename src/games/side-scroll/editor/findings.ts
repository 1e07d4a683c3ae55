// What has been found out about the level: the autopilot's route, the last try, and the lines that are wrong.

import type { Colour } from "#engine/art/palette";
import type { FileError } from "#engine/formats/errors";
import { keywordLines } from "#engine/formats/line-edits";
import { contains } from "#engine/physics/vector";
import { roleOf } from "../levels/file-roles";
import { mapRowsOf } from "../levels/map-file";
import { bottomOf } from "../model/terrain";
import type { Board } from "./board";
import type { Marks } from "./marks";
import { type Area, boxOf } from "./tile-space";

/** Ways are drawn at the waist, so that they do not hide the ground's edge. */
const WAIST = 10;
/** A problem shows its cause while the cursor is within so many pixels. */
const NEAR = 10;
const areas: WeakMap<FileError, Area | undefined> = new WeakMap();

export function drawFindings(marks: Marks, board: Board): void {
  const { verdict, trail, errors, warnings, level } = board.host;
  const { cursor } = board.host.view;
  for (const life of (board.showsRoute && verdict?.route) || [])
    marks.dots(life, 7, verdict?.isSolved ? "green" : "pink", 0.9, WAIST);
  marks.dots(trail, 7, "amberLight", 0.9, WAIST);

  for (const { x, y } of verdict?.missed ?? []) marks.label("Out of reach", { x, y: y - 24 }, "amber");
  if (verdict?.failedAt) {
    const at = { x: verdict.failedAt.x, y: Math.min(verdict.failedAt.y, bottomOf(level)) - WAIST };
    for (const lean of [-5, 5])
      marks.painter.line({ x: at.x - 5, y: at.y - lean }, { x: at.x + 5, y: at.y + lean }, "pink", 1, 3);
    marks.label("Failed here", { x: at.x, y: at.y - 22 }, "pink");
  }

  const mark = (problem: FileError, colour: Colour): void => {
    const area = areaOf(board, problem);
    if (!area) return;
    const box = boxOf(board.map, area);
    marks.box(box, colour, 1, 0.25);
    const isPointedAt =
      cursor &&
      contains(
        {
          ...box,
          x: box.x - NEAR,
          y: box.y - NEAR,
          width: box.width + 2 * NEAR,
          height: box.height + 2 * NEAR,
        },
        cursor.x,
        cursor.y,
      );
    marks.label(
      isPointedAt ? problem.cause : "!",
      { x: box.x + Math.min(box.width / 2, 64), y: box.y - NEAR },
      colour,
    );
  };
  for (const warning of warnings) mark(warning, "amber");
  for (const error of errors) mark(error, "pink");

  const { origin, width, height } = marks.painter;
  if (errors.length > 0)
    marks.label("As it was before the error", { x: origin.x + width / 2, y: origin.y + height - 6 }, "pink");
}

/** The tiles that a line speaks of, as far as it can be read. */
export function areaOfLine(
  { host, map }: Board,
  { path, line, source }: Omit<FileError, "cause">,
): Area | undefined {
  const file = host.files.find((each) => each.path === path);
  const role = file && roleOf(file);
  if (role === "map") {
    const row = mapRowsOf(file?.text ?? "")
      .toReversed()
      .findIndex((each) => each.line === line);
    return row < 0 ? undefined : { column: 0, row, width: map.width, height: 1 };
  }

  const [{ keyword = "", values = [] } = {}] = keywordLines(source);
  const place = role === "level" ? values.slice(0, 2) : values.slice(role === "sky" ? 2 : 1);
  const [column = Number.NaN, row = Number.NaN] = place.map(Number);
  const isPlace =
    Number.isInteger(column) && Number.isInteger(row) && keyword !== "size" && keyword !== "frenzy";
  return isPlace ? { column, row, width: 1, height: 1 } : undefined;
}

function areaOf(board: Board, problem: FileError): Area | undefined {
  if (!areas.has(problem)) areas.set(problem, areaOfLine(board, problem));
  return areas.get(problem);
}
