import { findLoadedGame } from "#games/parts";
import { rankNameOf } from "#games/presentations";
import { placeOf, titleOf } from "#games/run-record";
import type { RunInProgress } from "#storage/run-records";
import { RUNS_KEPT } from "#storage/saved-runs";
import { div, element, fill, span } from "#ui/element";
import { focusFirst } from "#ui/focus";
import { counted, formatPoints } from "#ui/format";
import { followMouse } from "#ui/mouse";
import { button } from "#ui/widgets";
import { askFirst } from "../components/ask-first";
import type { Services } from "../services";

export interface RunChoices {
  readonly services: Services;
  /** A run has come into focus. */
  select(record: RunInProgress): void;
  open(record: RunInProgress): void;
}

/** The menu's first entry: the latest run, and the way to the others. Null if there is none. */
export function continueEntry(choices: RunChoices, showAll: () => void): HTMLElement | null {
  const [latest, ...others] = choices.services.runs.saved.all();
  if (!latest) return null;

  const all = button(others.length > 0 ? `+${others.length}` : "…", showAll, {
    "aria-label": "Saved runs",
    title: "Saved runs",
  });
  const entry = runButton(choices, latest, "Continue", `${titleOf(latest)} · ${placeOf(latest)}`);
  entry.dataset.first = "true";
  return div("row continue", entry, all);
}

/** Every saved run, each to be continued or given up. */
export function savedRunsPage(choices: RunChoices, back: () => void): HTMLElement {
  const { runs } = choices.services;
  const list = div("list scrolls");

  const giveUp = ({ id }: RunInProgress): void => {
    void runs.giveUp(id);
    if (runs.saved.all().length === 0) back();
    else show();
    focusFirst(list);
  };
  const row = (record: RunInProgress, index: number): HTMLElement => {
    const { standing, date } = record;
    const day = new Date(date).toLocaleDateString("en-US", { month: "short", day: "numeric" });
    const facts = [presetOf(record), placeOf(record), day];
    const entry = runButton(choices, record, titleOf(record), facts.join(" · "));
    if (index === 0) entry.dataset.first = "true";

    const question = `Give up this run?${standing ? ` It ranks with ${counted(standing.score, "point")}.` : ""}`;
    return div(
      "row continue",
      entry,
      askFirst("Give up", { question, no: "No, keep it", yes: "Yes, give it up" }, () => giveUp(record)),
    );
  };
  const show = (): void => fill(list, ...runs.saved.all().map(row));

  show();
  const page = element(
    "div",
    { class: "game-page saved-runs", role: "group", "aria-label": "Saved runs" },
    div(
      "panel",
      div("head", element("h2", {}, "Saved runs"), button("Back", back)),
      list,
      element(
        "p",
        { class: "hint" },
        `The last ${RUNS_KEPT} are kept. One that is pushed out ranks with the score that it had.`,
      ),
    ),
  );
  followMouse(page);
  return page;
}

function runButton(
  { select, open }: RunChoices,
  record: RunInProgress,
  title: string,
  place: string,
): HTMLElement {
  const words = [
    span("title", title),
    span("figures", formatPoints(Math.max(0, record.run.score))),
    span("place", place),
  ];
  return button(words, () => open(record), { class: "run", onfocus: (): void => select(record) });
}

function presetOf({ run, rank }: RunInProgress): string {
  const game = findLoadedGame(run.setup.mode);
  return game ? rankNameOf(game, rank) : rank;
}
