import { TICKS_PER_SECOND } from "#engine/model/units";
import type { Score } from "#storage/records";
import { ROWS_SHOWN } from "#storage/scores";
import { element } from "#ui/element";
import { formatDuration, formatPoints } from "#ui/format";

const COLUMNS: readonly string[] = ["#", "Name", "Score", "Time", "Date"];

/** Ten rows, filled or not, and an eleventh for a new score that is further down. */
export function scoreTable(top: readonly Score[], fresh: Score | undefined, freshPlace: number): HTMLElement {
  const ranked = top.filter(({ id }) => id !== fresh?.id);
  const isAmongThem = fresh !== undefined && (freshPlace <= ROWS_SHOWN || ranked.length < top.length);
  if (isAmongThem) ranked.splice(ranked.filter(({ score }) => score >= fresh.score).length, 0, fresh);

  const hasNotes = [...ranked, fresh].some((score) => score?.note);
  const row = (score: Score | undefined, place: number): HTMLElement => {
    if (!score)
      return element(
        "tr",
        { class: "vacant", "aria-hidden": "true" },
        element("td", {}, String(place)),
        element("td", { colspan: 4 }),
      );

    const last = hasNotes ? score.note : score.date.slice(0, 10);
    const cells = [
      String(place),
      element("bdi", {}, score.name),
      formatPoints(score.score),
      formatDuration(score.ticks / TICKS_PER_SECOND),
      last,
    ];
    return element(
      "tr",
      score === fresh ? { class: "new", "aria-current": "true" } : {},
      ...cells.map((cell) => element("td", {}, cell)),
    );
  };

  const headings = hasNotes ? [...COLUMNS.slice(0, -1), "Notes"] : COLUMNS;
  return element(
    "table",
    { class: hasNotes && "with-notes" },
    element("thead", {}, element("tr", {}, ...headings.map((text) => element("th", { scope: "col" }, text)))),
    element(
      "tbody",
      {},
      ...Array.from({ length: ROWS_SHOWN }, (_, index) => row(ranked[index], index + 1)),
      fresh && !isAmongThem && row(fresh, freshPlace),
    ),
  );
}
