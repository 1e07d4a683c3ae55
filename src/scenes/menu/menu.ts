import { levelsOf } from "#content/levels";
import type { Painter } from "#engine/render/painter";
import type { Game } from "#games/game";
import { type DifficultyPreset, POSTER_HEIGHT, POSTER_WIDTH, type Start } from "#games/presentation";
import { presentationOf } from "#games/presentations";
import { GAMES } from "#games/registry";
import { LAST_GAME, LAST_PRESET } from "#storage/settings";
import { offerCommand, onCommand, sideways } from "#ui/commands";
import { div, element, fill, span } from "#ui/element";
import { focusFirst } from "#ui/focus";
import { formatPoints } from "#ui/format";
import { footer, MOVE, SELECT } from "#ui/key-caps";
import { notify } from "#ui/notices";
import { button, chooseFiles, stepper } from "#ui/widgets";
import { BaseScene } from "../base-scene";
import { chosenPreset, lastGame } from "../last-chosen";
import { requestOwnLevel } from "../page/own-level";
import { updateOffer } from "../page/updates";
import { Attract } from "./attract";
import { startList } from "./start-list";

export class Menu extends BaseScene {
  private selected!: Game;
  private attract!: Attract;
  private readonly cards = new Map<Game, { readonly card: HTMLElement; readonly best: HTMLElement }>();
  private readonly difficulty: HTMLElement = div("difficulty");
  private readonly hint: HTMLElement = element("p", { class: "hint" });
  private home!: HTMLElement;
  private starts: HTMLElement | undefined;

  constructor() {
    super("Menu");
  }

  protected open(): void {
    const { services } = this;
    services.match = null;
    services.entry = null;
    this.starts = undefined;
    this.selected = lastGame(services.profile);
    this.attract = new Attract(services);

    const others = div(
      "row others",
      button("Options", () => this.report("options")),
      button("High Scores", () => this.report("scores")),
      button("Help", () => this.report("help")),
      button("Play your own level", () => chooseFiles(".txt", true, (files) => void this.playOwn(files))),
      updateOffer(this.signal),
    );
    this.home = div(
      "home",
      div("cards scrolls", ...GAMES.map((game) => this.card(game))),
      this.difficulty,
      this.hint,
      others,
      footer(MOVE, [["←", "→"], "Difficulty"], SELECT),
      div("footer tap-hint", div("for-touch hint", "Tap a game to choose it, and again to play")),
    );

    this.mount({
      label: "Menu",
      className: "menu",
      content: [
        element("h1", { "aria-label": "Farside Arcade" }, this.spritePicture("common/logo-small")),
        this.home,
      ],
      back: (): void => this.closeStarts(),
    });
    this.select(this.selected);
  }

  protected override frame(ms: number): void {
    super.frame(ms);
    this.attract.advance(this.selected, ms);
  }

  protected override paint(painter: Painter): void {
    if (!this.attract.paint(painter)) super.paint(painter);
  }

  private card(game: Game): HTMLElement {
    const presentation = presentationOf(game);
    const best = span("best");
    const poster = this.picture(POSTER_WIDTH, POSTER_HEIGHT, (painter) =>
      presentation.poster(painter, this.seconds),
    );
    const words = span(
      "words",
      span("title", presentation.title),
      best,
      span("tagline", presentation.tagline),
    );

    // A finger has no hover, so its first tap only selects, and the difficulty can be set before the second.
    let wasSelected = true;
    const card = button([poster, words], () => wasSelected && this.choose(game), {
      class: "card",
      // The way from a card down to the difficulty leads over the other cards.
      "data-dwell": true,
      "data-first": game === this.selected,
      onpointerdown: ({ pointerType }: PointerEvent): void => {
        wasSelected = pointerType !== "touch" || game === this.selected;
      },
      onfocus: (): void => this.select(game),
    });
    card.addEventListener("click", () => {
      wasSelected = true;
      card.focus();
    });

    onCommand(
      card,
      (command) => sideways(command) !== 0 && offerCommand(this.difficulty.firstChild as Element, command),
    );
    this.cards.set(game, { card, best });
    return card;
  }

  private select(game: Game): void {
    this.selected = game;
    this.services.browsed = game;
    for (const [other, { card }] of this.cards) card.classList.toggle("selected", other === game);

    const presets = presentationOf(game).presets.map((preset) => [preset, preset.label] as const);
    const change = (preset: DifficultyPreset): void => {
      this.services.set(LAST_PRESET, preset.id);
      this.showPreset();
    };
    fill(this.difficulty, stepper("Difficulty", presets, chosenPreset(game, this.services.profile), change));
    this.showPreset();
  }

  private showPreset(): void {
    this.hint.textContent = chosenPreset(this.selected, this.services.profile).hint;
    // A fault in storage is told of when the page loads. The cards just go without.
    this.showBests().catch(() => {});
  }

  private async showBests(): Promise<void> {
    const standings = await this.services.scores.standings();
    for (const [game, { best }] of this.cards) {
      const { records } = await standings.top(
        { mode: game.id, rank: chosenPreset(game, this.services.profile).id },
        1,
      );
      best.textContent = records[0] ? `Best ${formatPoints(records[0].score)}` : "No score yet";
    }
  }

  private choose(game: Game): void {
    const levels = levelsOf(game);
    if (levels.size === 0) {
      notify(`${presentationOf(game).title} has no level that can be read.`, "trouble");
      return;
    }

    const starts = presentationOf(game).starts?.(this.services.profile.progressOf(game.id), levels) ?? [];
    if (starts.length <= 1) {
      this.start(game, starts[0]);
      return;
    }

    this.starts = startList(
      `${presentationOf(game).title} · ${chosenPreset(game, this.services.profile).label}`,
      starts,
      (start) => this.start(game, start),
      () => this.closeStarts(),
    );
    this.home.after(this.starts);
    this.home.inert = true;
    focusFirst(this.starts);
  }

  private closeStarts(): void {
    if (!this.starts) return;
    this.starts.remove();
    this.starts = undefined;
    this.home.inert = false;
    this.cards.get(this.selected)?.card.focus();
    this.services.audio.play("common.back");
  }

  private start(game: Game, start: Start | undefined): void {
    const { services } = this;
    if (services.profile.get(LAST_GAME) !== game.id) services.set(LAST_GAME, game.id);
    this.begin({
      game,
      preset: chosenPreset(game, services.profile),
      level: start?.level,
      seed: start?.seed,
    });
  }

  private async playOwn(files: readonly File[]): Promise<void> {
    const { signal } = this;
    const request = await requestOwnLevel(files, this.services);
    if (request && !signal.aborted) this.begin(request);
  }
}
