import type { StartRequest } from "#games/start-request";
import { reasonOf } from "#storage/key-value-store";
import type { Place, Ranking } from "#storage/ranking";
import type { Score } from "#storage/records";
import { keyOf, prefixOf, type Table } from "#storage/score-keys";
import { ROWS_SHOWN } from "#storage/scores";
import { NICKNAME } from "#storage/settings";
import { giveFeedback, onCommand } from "#ui/commands";
import { div, element, fill } from "#ui/element";
import { focusFirst, reveal } from "#ui/focus";
import { counted } from "#ui/format";
import { type Choice, stepper, toggle } from "#ui/widgets";
import type { Services } from "../services";
import { tryStorage } from "../try-storage";
import { Pager } from "./pager";
import { scoreCard } from "./score-card";
import { type Row, scoreTable } from "./score-table";

const WEEK_MS: number = 7 * 24 * 60 * 60 * 1000;

/** What a table needs of its scene. */
export interface ScoreHost {
  readonly services: Services;
  readonly signal: AbortSignal;
  play(request: StartRequest): void;
}

/** One table: its filters, a page of its rows, and the card of the row that is open. */
export class ScoreBrowser {
  private readonly players: HTMLElement = div("list");
  private readonly filters: HTMLElement = div("filters", this.players);
  private readonly pager: Pager = new Pager(() => void this.showPage());
  private readonly rows: HTMLElement = div("list");
  private readonly overview: HTMLElement = div("list", this.filters, this.pager.node, this.rows);
  readonly node: HTMLElement = div("scores", this.overview);

  private ranking: Ranking | undefined;
  private byPlayer: ReadonlyMap<string, readonly Place[]> = new Map();
  /** Null for everyone. */
  private player: string | null = null;
  private isThisWeek = false;
  /** Those that pass the filters. */
  private places: readonly Place[] = [];
  /** The page last asked for. One that is read too late is not shown. */
  private wanted: readonly Place[] = [];

  constructor(
    private readonly host: ScoreHost,
    private readonly table: Table,
  ) {
    this.filters.hidden = true;
    this.pager.node.hidden = true;
    this.filters.append(
      toggle("This week", false, (isOn) => {
        this.isThisWeek = isOn;
        void this.filter();
      }),
    );

    onCommand(this.rows, (command) => command === "down" && this.readOn());
    // Left and Right turn to another table, except among buttons in a row or on an open card.
    this.node.addEventListener("command", (event) => {
      const isSideways = ["left", "right"].includes((event as CustomEvent<string>).detail);
      if (isSideways && (event.target as Element).closest(".row, .score-card")) event.stopPropagation();
    });
    void this.open();
  }

  /** The score of the game just played, if it is in this table. */
  private get fresh(): Score | undefined {
    const score = this.host.services.entry?.score;
    return score && prefixOf(score) === prefixOf(this.table) ? score : undefined;
  }

  private async open(): Promise<void> {
    const { fresh } = this;
    const saving = fresh && this.host.services.entry?.saving;
    // The menu has usually read the table already, and a long one takes a while to read again.
    const known = fresh ? undefined : this.host.services.scores.lastRanking(this.table);
    if (known) await this.show(known, undefined);
    await this.load(fresh && keyOf(fresh), known);
    reveal(this.rows.querySelector(".new"));

    const unsaved = await saving;
    if (unsaved) this.overview.prepend(trouble(`Your score was not saved: ${unsaved}.`));
  }

  /** Reads the table afresh, and shows the page with a key, unless the table is just as it is `shown`. */
  private async load(key: string | undefined, shown?: Ranking): Promise<void> {
    try {
      const ranking = await this.host.services.scores.ranking(this.table);
      this.ranking = ranking;
      if (ranking.places !== shown?.places) await this.show(ranking, key);
      if (this.player === null) this.loadPlayers(ranking).catch((error: unknown) => this.fail(error));
    } catch (error) {
      this.fail(error);
    }
  }

  private async show(ranking: Ranking, key: string | undefined): Promise<void> {
    this.ranking = ranking;
    this.filters.hidden = ranking.places.length === 0;

    // Names take a reading of the whole table, so the rows wait for them only if they are filtered by one.
    if (this.player !== null) await this.loadPlayers(ranking);
    else this.offerPlayers();
    await this.filter(key);
  }

  private async loadPlayers(ranking: Ranking): Promise<void> {
    const byPlayer = await ranking.byPlayer();
    if (ranking !== this.ranking) return;

    this.byPlayer = byPlayer;
    if (this.player !== null && !byPlayer.has(this.player)) this.player = null;
    this.offerPlayers();
  }

  private offerPlayers(): void {
    const own = this.host.services.profile.get(NICKNAME);
    const names = new Set([...(this.byPlayer.has(own) ? [own] : []), ...this.byPlayer.keys()]);
    const choices = [null, ...names].map((name): Choice<string | null> => [name, name ?? "All"]);
    const hadFocus = this.players.contains(document.activeElement);

    const choose = (player: string | null): void => {
      this.player = player;
      void this.filter();
    };
    fill(this.players, stepper("Player", choices, this.player, choose));
    if (hadFocus) focusFirst(this.players);
  }

  private filter(key?: string): Promise<void> {
    const all = (this.player === null ? this.ranking?.places : this.byPlayer.get(this.player)) ?? [];
    const since = Date.now() - WEEK_MS;
    this.places = this.isThisWeek ? all.filter(({ date }) => Date.parse(date) >= since) : all;

    const index = this.places.findIndex((place) => place.key === key);
    this.pager.reset(this.places.length, index);
    return this.showPage();
  }

  private async showPage(): Promise<void> {
    const places = this.places.slice(this.pager.start, this.pager.start + ROWS_SHOWN);
    this.wanted = places;
    const scores = await this.ranking?.read(places).catch((error: unknown) => this.fail(error));
    if (!scores || this.wanted !== places) return;

    const rows = scores.flatMap((score, index) => (score ? [this.rowOf(score, places[index]?.place)] : []));
    const unreadable = places.length - rows.length;
    const hadFocus = this.rows.contains(document.activeElement);
    fill(
      this.rows,
      scoreTable(rows, (row) => this.openCard(row), places.length === 0 && this.whyEmpty()),
      unreadable > 0 &&
        trouble(`${counted(unreadable, "record")} could not be read, and will be kept as found.`),
    );
    if (hadFocus) this.focusRow(0);
  }

  private whyEmpty(): string {
    return this.filters.hidden ? "No score yet. Be the first!" : "No score in the last seven days.";
  }

  /** The game just played still shows its score. */
  private fail(error: unknown): undefined {
    const { fresh } = this;
    fill(
      this.rows,
      fresh && scoreTable([this.rowOf(fresh, undefined)], (row) => this.openCard(row)),
      trouble(`The table could not be read: ${reasonOf(error)}.`),
    );
  }

  private rowOf(score: Score, place: number | undefined): Row {
    const { fresh } = this;
    return { score, place, isNew: fresh !== undefined && keyOf(fresh) === keyOf(score) };
  }

  /** Down from a page's last row goes on to the next page. */
  private readOn(): boolean {
    const turns = Boolean(document.activeElement?.matches("tr:last-child")) && this.pager.turn(ROWS_SHOWN);
    if (turns) giveFeedback(this.rows, "move");
    return turns;
  }

  private openCard(row: Row): void {
    const { services, signal, play } = this.host;
    const key = keyOf(row.score);
    const index = this.places.findIndex((place) => place.key === key);

    const close = (at: string | undefined): void => {
      fill(this.node, this.overview);
      this.focusRow(this.wanted.findIndex((place) => place.key === at));
    };
    const change = async (notDone: string, work: Promise<void>, score: Score | null): Promise<void> => {
      if (row.isNew && services.entry) services.entry = score && { ...services.entry, score };
      if (score && this.player !== null) this.player = score.name;
      void tryStorage(notDone, work);

      const at = score ? key : (this.places[index + 1] ?? this.places[index - 1])?.key;
      await this.load(at);
      if (this.node.isConnected) close(at);
    };

    const card = scoreCard(row, {
      signal,
      play,
      save: (score: Score): void => void change("The name was not saved", services.scores.save(score), score),
      remove: (): void => void change("The score was not deleted", services.scores.remove(row.score), null),
      close: (): void => close(key),
    });
    fill(this.node, card);
    focusFirst(card);
  }

  /** With no rows left, the page around the table takes the focus. */
  private focusRow(index: number): void {
    const rows = this.rows.querySelectorAll<HTMLElement>("tbody tr");
    const stop = rows[index] ?? rows[0] ?? this.node.closest<HTMLElement>("[tabindex]");
    stop?.focus({ preventScroll: true });
    reveal(stop);
  }
}

export function trouble(text: string): HTMLElement {
  return element("p", { class: "trouble", role: "status" }, text);
}
