import { ParseError } from "#engine/formats/errors";
import { cleanName } from "#engine/formats/level-pack";
import type { Game } from "#games/game";
import { presentationOf } from "#games/presentations";
import { findGame } from "#games/registry";
import type { StartRequest } from "#games/start-request";
import { deleteMyLevel, LEVELS, type LevelRecord, myLevels } from "#storage/level-records";
import { onCommand } from "#ui/commands";
import { type Child, div, element, fill, span } from "#ui/element";
import { focusFirst } from "#ui/focus";
import { followMouse } from "#ui/mouse";
import { button } from "#ui/widgets";
import { askFirst } from "../components/ask-first";
import type { EditRequest } from "../editor/edit-request";
import { showOwnErrors } from "../page/own-level";
import type { Services } from "../services";
import { tryStorage } from "../try-storage";
import { formatTime } from "./level-facts";
import { nameField } from "./name-field";
import { editRequest, keepLevel, playRequest } from "./own-levels";
import { hasTrials, playTrial } from "./own-trial";
import { sharePanel } from "./share-panel";

const SHOWN_AT_ONCE = 20;

interface Ways {
  readonly services: Services;
  play(request: StartRequest): void;
  edit(request: EditRequest): void;
  makeNew(): void;
  openFiles(): void;
  back(): void;
}

/** A level is kept even while it is broken. Then this shows why it cannot be played. */
export function tryToPlay(
  services: Services,
  level: LevelRecord,
  play: (request: StartRequest) => void,
): void {
  try {
    play(playRequest(services, level));
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    showOwnErrors(error.errors, services);
  }
}

/** Null in a game with no time trials. */
export function trialButton(
  services: Services,
  level: LevelRecord,
  play: (request: StartRequest) => void,
): HTMLElement | null {
  if (!hasTrials(findGame(level.mode) as Game)) return null;

  const node = button("Time trial", () =>
    tryToPlay(services, level, (request) => void playTrial(request, level, node, play)),
  );
  return node;
}

/** The menu's page of the player's levels. It reads none of them until one is chosen. */
export class MyLevelsPage {
  readonly node: HTMLElement = element("div", {
    class: "game-page my-levels",
    role: "group",
    "aria-label": "My levels",
  });
  private shown = SHOWN_AT_ONCE;
  /** What Esc does. */
  private stepBack: (() => void) | undefined;

  constructor(private readonly ways: Ways) {
    followMouse(this.node);
    onCommand(this.node, (command) => {
      if (command !== "back" || !this.stepBack) return false;
      this.stepBack();
      ways.services.audio.play("common.back");
      return true;
    });
    this.showList();
  }

  private show(panel: HTMLElement, stepBack?: () => void): void {
    this.stepBack = stepBack;
    fill(this.node, panel);
    focusFirst(this.node);
  }

  private showList(focused?: LevelRecord): void {
    const { services, back, makeNew, openFiles } = this.ways;
    const levels = inPackOrder(myLevels(services.profile).filter(({ mode }) => findGame(mode)));
    const first = levels.find(({ id }) => id === focused?.id) ?? levels[0];
    this.shown = Math.max(this.shown, first ? levels.indexOf(first) + 1 : 0);

    const hidden = levels[this.shown];
    const showMore = (): void => {
      this.shown += SHOWN_AT_ONCE;
      this.showList(hidden);
    };
    const list = div(
      "list scrolls",
      ...levels.slice(0, this.shown).map((level) => this.row(level, level === first)),
      hidden && button(`${levels.length - this.shown} more`, showMore),
      !first &&
        element("p", { class: "hint" }, "Levels that you draw, open or are sent as a link are kept here."),
    );
    const adding = div(
      "row level-actions",
      button("New level", makeNew, { "data-first": !first }),
      button("Play your own level", openFiles),
    );
    const hint = element("p", { class: "hint" }, "Or drop files, a folder or a zip here.");
    this.show(div("panel", head("My levels", back), adding, list, hint));
  }

  private row(level: LevelRecord, isFirst: boolean): HTMLElement {
    const words = [span("title", element("bdi", {}, level.name)), span("place", originOf(level))];
    return div(
      "row continue",
      button(words, () => this.play(level), { class: "run", "data-first": isFirst }),
      button("…", () => this.showLevel(level), { "aria-label": `More for ${level.name}` }),
    );
  }

  private showLevel(level: LevelRecord): void {
    const { services, edit } = this.ways;
    const back = (): void => this.showList(level);
    const again = (): void => this.showLevel(this.latest(level));
    const remove = (): void => {
      void tryStorage("The level was not deleted", deleteMyLevel(services.profile, level));
      this.showList();
    };
    const question = {
      question: `Delete "${level.name}" for good?`,
      no: "No, keep it",
      yes: "Yes, delete it",
    };

    const choices = div(
      "list scrolls",
      button("Play", () => this.play(level), { class: "offer", "data-first": true }),
      trialButton(services, level, this.ways.play),
      button(level.isReceived ? "Remix" : "Edit", () => edit(editRequest(level, services))),
      button("Share", () => this.show(sharePanel(services, level, again))),
      button("Rename", () => this.showRename(level, again)),
      askFirst("Delete", question, remove),
    );
    const facts = element("p", { class: "hint" }, factsOf(level));
    this.show(div("panel", head(element("bdi", {}, level.name), back), facts, choices), back);
  }

  private showRename(level: LevelRecord, back: () => void): void {
    let { name } = level;
    const type = (text: string): void => {
      name = cleanName(text) || level.name;
    };
    const rename = (): void =>
      this.showLevel(name === level.name ? level : keepLevel(this.ways.services, { ...level, name }, level));

    const field = nameField("Name", name, type, rename);
    this.show(div("panel", head("Rename", back), field, button("Save", rename, { class: "offer" })), back);
    field.querySelector("input")?.focus();
    field.querySelector("input")?.select();
  }

  /** The share panel may have saved it again. */
  private latest(level: LevelRecord): LevelRecord {
    const levels = myLevels(this.ways.services.profile);
    return levels.find((other) => LEVELS.supersedes?.(other, level)) ?? level;
  }

  private play(level: LevelRecord): void {
    tryToPlay(this.ways.services, level, this.ways.play);
  }
}

function head(title: Child, back: () => void): HTMLElement {
  return div("head", element("h2", {}, title), button("Back", back));
}

/** A pack's levels stand together, where the latest of them would. */
function inPackOrder(levels: readonly LevelRecord[]): LevelRecord[] {
  const groups = new Map<unknown, LevelRecord[]>();
  for (const level of levels)
    groups.set(level.pack?.id ?? level, [...(groups.get(level.pack?.id) ?? []), level]);
  return [...groups.values()].flatMap((group) =>
    group.sort((a, b) => Number(a.pack?.place) - Number(b.pack?.place)),
  );
}

function originOf({ mode, author, isReceived }: LevelRecord): string {
  const { title } = presentationOf(findGame(mode) as Game);
  return isReceived ? `${title}, ${author ? `by ${author}` : "shared"}` : title;
}

function factsOf(level: LevelRecord): string {
  const { timeToBeat, pack, date } = level;
  return [
    originOf(level),
    pack && `Level ${pack.place + 1} of "${pack.name}"`,
    timeToBeat && `Time to beat: ${formatTime(timeToBeat)}`,
    `Saved ${new Date(date).toLocaleString("en-US", { dateStyle: "medium", timeStyle: "short" })}.`,
  ]
    .filter(Boolean)
    .join(". ");
}
