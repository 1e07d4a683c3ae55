import { cabinetOf } from "../games/cabinets";
import { GAMES } from "../games/registry";
import { TICKS_PER_SECOND } from "../model/units";
import type { Reading, Score } from "../storage/records";
import { ROWS_SHOWN, type Table } from "../storage/scores";
import { LAST_GAME, LAST_RANK } from "../storage/settings";
import { div, element, fill } from "../ui/element";
import { counted, formatDuration, formatPoints } from "../ui/format";
import { button } from "../ui/widgets";
import { reasonOf } from "./arcade";
import { PagedScene } from "./paged-scene";

const COLUMNS: readonly string[] = ["#", "Name", "Score", "Time", "Date"];

export class HighScore extends PagedScene {
  constructor() {
    super("HighScore");
  }

  protected open(): void {
    const { entry, play, profile } = this.arcade;
    const pages = GAMES.flatMap((game) =>
      cabinetOf(game).ranks.map((rank) => ({
        mode: game.id,
        rank: rank.id,
        chapter: cabinetOf(game).title,
        title: rank.label,
        content: (): HTMLElement => this.page({ mode: game.id, rank: rank.id }),
      })),
    );

    const wanted = entry?.score ?? {
      mode: profile.get(LAST_GAME) || GAMES[0]?.id,
      rank: profile.get(LAST_RANK),
    };
    const first = pages.findIndex(({ mode, rank }) => mode === wanted.mode && rank === wanted.rank);
    this.mountPages("High Scores", pages, first, play ? this.wayOn() : undefined);
  }

  /** A won game that can go on is not lost by signing its score first. */
  private wayOn(): HTMLElement {
    const { model, order } = this.play;
    const canGoOn = model.mode.canGoOn?.(model.state) ?? false;

    return button(canGoOn ? "Go on" : "Play again", () => {
      if (canGoOn) model.step([{ type: "go-on" }]);
      else this.arcade.begin(order);
      this.report("play", "common.start");
    });
  }

  private page(table: Table): HTMLElement {
    const page = div("scores");
    void this.fillPage(page, table);
    return page;
  }

  private async fillPage(page: HTMLElement, table: Table): Promise<void> {
    const { entry, scores } = this.arcade;
    const fresh =
      entry?.score.mode === table.mode && entry.score.rank === table.rank ? entry.score : undefined;
    const troubles: string[] = [];
    let top: Reading<Score> = { records: [], unreadable: 0 };
    let place = 1;

    const unsaved = fresh && (await entry?.saving);
    if (unsaved) troubles.push(`Your score was not saved: ${unsaved}.`);
    try {
      const standings = await scores.standings();
      top = await standings.top(table);
      if (fresh) place = standings.placeOf(fresh);
    } catch (error) {
      troubles.push(`The table could not be read: ${reasonOf(error)}.`);
    }
    if (top.unreadable > 0)
      troubles.push(`${counted(top.unreadable, "record")} could not be read, and will be kept as found.`);

    fill(
      page,
      scoreTable(top.records, fresh, place),
      ...troubles.map((text) => element("p", { class: "trouble", role: "status" }, text)),
    );
  }
}

/** Ten rows, filled or not, and an eleventh for a new score that is further down. */
function scoreTable(top: readonly Score[], fresh: Score | undefined, freshPlace: number): HTMLElement {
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
    {},
    element("thead", {}, element("tr", {}, ...headings.map((text) => element("th", { scope: "col" }, text)))),
    element(
      "tbody",
      {},
      ...Array.from({ length: ROWS_SHOWN }, (_, index) => row(ranked[index], index + 1)),
      fresh && !isAmongThem && row(fresh, freshPlace),
    ),
  );
}
