import { TICKS_PER_SECOND } from "#engine/model/units";
import type { Score } from "#storage/records";
import { giveFeedback } from "#ui/commands";
import { type Child, element, span } from "#ui/element";
import { formatDuration, formatPoints } from "#ui/format";

const COLUMNS: readonly string[] = ["#", "Name", "Score", "Time", "Date", "Notes"];
const MEDALS: readonly string[] = ["gold", "silver", "bronze"];

const DAY: Intl.DateTimeFormat = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  year: "numeric",
});

export interface Row {
  /** Undefined if the table could not be read. */
  readonly place: number | undefined;
  readonly score: Score;
  /** From the game just played. */
  readonly isNew: boolean;
}

/** Each row is a stop, and opens like a button. */
export function scoreTable(
  rows: readonly Row[],
  open: (row: Row) => void,
  caption?: string | false,
): HTMLElement {
  return element(
    "table",
    { "aria-label": "Scores. Choose a row for its details." },
    caption && element("caption", { class: "invitation" }, caption),
    element("thead", {}, element("tr", {}, ...COLUMNS.map((text) => element("th", { scope: "col" }, text)))),
    element("tbody", {}, ...rows.map((row) => tableRow(row, () => open(row)))),
  );
}

/** Who beat whom, if the score was set against someone. */
export function outcomeOf({ name, versus }: Score): HTMLElement | undefined {
  if (!versus) return undefined;

  const own = element("bdi", {}, name);
  const rival = versus.rival === null ? undefined : element("bdi", {}, versus.rival);
  return versus.won
    ? span("", own, " beat ", rival ?? "the computer")
    : span("", rival ?? "The computer", " beat ", own);
}

/** As "4 Jan 2027", on the player's own calendar. */
export function dayOf({ date }: Score): string {
  // An imported date may have a form of ISO 8601 that the browser cannot read.
  return Number.isNaN(Date.parse(date)) ? date : DAY.format(new Date(date));
}

export function lengthOf({ ticks }: Score): string {
  return formatDuration(ticks / TICKS_PER_SECOND);
}

function tableRow({ place, score, isNew }: Row, open: () => void): HTMLElement {
  const cells: Child[] = [
    place ? span(`place ${MEDALS[place - 1] ?? ""}`, formatPoints(place)) : "-",
    element("bdi", {}, score.name),
    formatPoints(score.score),
    lengthOf(score),
    dayOf(score),
    outcomeOf(score) ?? score.note,
  ];
  const onclick = (): void => {
    giveFeedback(row, "select");
    open();
  };
  const row = element(
    "tr",
    { tabindex: 0, class: isNew && "new", "aria-current": isNew && "true", onclick },
    ...cells.map((cell) => element("td", {}, cell)),
  );
  return row;
}
