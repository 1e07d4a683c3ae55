import type { Game } from "#games/game";
import { type DifficultyPreset, groupOf } from "#games/presentation";
import { presentationOf } from "#games/presentations";
import { GAMES } from "#games/registry";
import type { StartRequest } from "#games/start-request";
import { div, element, fill } from "#ui/element";
import { button, stepper } from "#ui/widgets";
import { chosenPreset, lastGame } from "./last-chosen";
import { type Page, PagedScene } from "./paged-scene";
import { EARLIER_RULES, earlierRulesPage } from "./scores/earlier-rules";
import { ScoreBrowser, type ScoreHost } from "./scores/score-browser";

interface ScorePage extends Page {
  readonly mode: string;
  /** The tables of one difficulty, in each variant. */
  readonly ranks: readonly string[];
}

export class HighScore extends PagedScene {
  constructor() {
    super("HighScore");
  }

  protected open(): void {
    const { services, signal } = this;
    const { entry, match, profile } = services;
    const host: ScoreHost = { services, signal, play: (request: StartRequest): void => this.begin(request) };

    const last = lastGame(profile);
    const wanted = entry?.score ?? { mode: last.id, rank: chosenPreset(last, profile).id };
    const pages = GAMES.flatMap((game) =>
      pagesOf(game, host, game.id === wanted.mode ? wanted.rank : chosenPreset(game, profile).id),
    );
    const isEarlier = entry && entry.score.rules !== match?.request.game.rulesVersion;
    const first = pages.findIndex(
      ({ mode, ranks }) =>
        mode === wanted.mode && (isEarlier ? ranks.length === 0 : ranks.includes(wanted.rank)),
    );
    this.mountPages(
      "High Scores",
      pages,
      first,
      ...(match ? [this.wayOn(), button("Result", () => this.report("done", "common.back"))] : []),
    );
  }

  /** A won game that can go on is not lost by signing its score first. */
  private wayOn(): HTMLElement {
    const { canGoOn, isWon, again } = this.match;
    return canGoOn && isWon
      ? button("Go on", () => this.goOn())
      : button("Play again", () => this.begin(again));
  }
}

/** A page for each difficulty. Where a game has variants, one choice among them serves all its pages. */
function pagesOf(game: Game, host: ScoreHost, firstRank: string): ScorePage[] {
  const { title: chapter, presets } = presentationOf(game);
  const mode = game.id;
  let group = groupOf(presets.find(({ id }) => id === firstRank) ?? (presets[0] as DifficultyPreset));

  const content = (tables: readonly DifficultyPreset[]): HTMLElement => {
    const first = tables.find((table) => groupOf(table) === group) ?? (tables[0] as DifficultyPreset);
    const shown = div("list", tablePage(game, first.id, host));
    if (tables.length === 1) return shown;

    const choices = tables.map((table) => [table, groupOf(table)] as const);
    const choose = (table: DifficultyPreset): void => {
      group = groupOf(table);
      fill(shown, tablePage(game, table.id, host));
    };
    return div("list", stepper("Mode", choices, first, choose), shown);
  };

  return [
    ...[...new Set(presets.map(({ label }) => label))].map((title) => {
      const tables = presets.filter(({ label }) => label === title);
      return {
        mode,
        ranks: tables.map(({ id }) => id),
        chapter,
        title,
        content: (): HTMLElement => content(tables),
      };
    }),
    {
      mode,
      ranks: [],
      chapter,
      title: EARLIER_RULES,
      content: (): HTMLElement => earlierRulesPage(game, host),
    },
  ];
}

/** After an update a table starts empty, so it says where its former scores are. */
function tablePage({ id: mode, rulesVersion: rules }: Game, rank: string, host: ScoreHost): HTMLElement {
  const page = div("list", new ScoreBrowser(host, { mode, rank, rules }).node);
  const pointer = element("p", { class: "hint pointer" }, `Your older scores are under ${EARLIER_RULES}.`);

  // The table itself tells of any failure.
  host.services.scores.earlierTables(mode).then(
    (tables) => tables.length > 0 && page.append(pointer),
    () => {},
  );
  return page;
}
