import { presentationOf } from "#games/presentations";
import { GAMES } from "#games/registry";
import { reasonOf } from "#storage/key-value-store";
import type { Reading, Score } from "#storage/records";
import { div, element, fill } from "#ui/element";
import { counted } from "#ui/format";
import { button } from "#ui/widgets";
import { scoreTable } from "./components/score-table";
import { chosenPreset, lastGame } from "./last-chosen";
import { PagedScene } from "./paged-scene";

export class HighScore extends PagedScene {
  constructor() {
    super("HighScore");
  }

  protected open(): void {
    const { entry, match, profile } = this.services;
    const pages = GAMES.flatMap((game) =>
      presentationOf(game).presets.map((rank) => ({
        mode: game.id,
        rank: rank.id,
        chapter: presentationOf(game).title,
        title: rank.label,
        content: (): HTMLElement => this.page({ mode: game.id, rank: rank.id }),
      })),
    );

    const last = lastGame(profile);
    const wanted = entry?.score ?? { mode: last.id, rank: chosenPreset(last, profile).id };
    const first = pages.findIndex(({ mode, rank }) => mode === wanted.mode && rank === wanted.rank);
    this.mountPages("High Scores", pages, first, match ? this.wayOn() : undefined);
  }

  /** A won game that can go on is not lost by signing its score first. */
  private wayOn(): HTMLElement {
    const { canGoOn, request } = this.match;
    return canGoOn ? button("Go on", () => this.goOn()) : button("Play again", () => this.begin(request));
  }

  private page(table: Pick<Score, "mode" | "rank">): HTMLElement {
    const page = div("scores");
    void this.fillPage(page, table);
    return page;
  }

  private async fillPage(page: HTMLElement, table: Pick<Score, "mode" | "rank">): Promise<void> {
    const { entry, scores } = this.services;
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
      troubles.length === 0 &&
        top.records.length === 0 &&
        element("p", { class: "invitation blink" }, "No score yet. Be the first!"),
      ...troubles.map((text) => element("p", { class: "trouble", role: "status" }, text)),
    );
  }
}
