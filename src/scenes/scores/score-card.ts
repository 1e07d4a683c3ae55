import { requestOf } from "#games/score-record";
import type { StartRequest } from "#games/start-request";
import { currentRules } from "#storage/current-rules";
import { cleanNickname } from "#storage/nickname";
import type { Score } from "#storage/records";
import { onBack } from "#ui/commands";
import { type Child, div, element, fill } from "#ui/element";
import { focusFirst } from "#ui/focus";
import { formatPoints } from "#ui/format";
import { button, facts } from "#ui/widgets";
import { askFirst } from "../components/ask-first";
import { NicknameForm } from "../result/nickname-form";
import { dayOf, lengthOf, outcomeOf, type Row } from "./score-table";

export interface CardActions {
  readonly signal: AbortSignal;
  play(request: StartRequest): void;
  save(score: Score): void;
  remove(): void;
  close(): void;
}

/** All that is known of one score, and what can be done with it. */
export function scoreCard({ place, score }: Row, actions: CardActions): HTMLElement {
  const { name, versus } = score;
  const request = requestOf(score);
  const isEarlier = score.rules !== currentRules().versionOf(score.mode);
  const question = `Delete this score of ${formatPoints(score.score)}? This cannot be undone.`;

  const heading = element("h2", {}, place ? `${formatPoints(place)}. ` : "", element("bdi", {}, name));
  const card = element(
    "div",
    // A click on its text keeps the focus in it, so that Back still closes it.
    { class: "score-card", role: "group", tabindex: -1, "aria-label": "Score details" },
    div("head", heading, button("Back", actions.close)),
    facts(linesOf(score)),
    div(
      "list",
      request && button("Play this seed", () => actions.play(request), { class: "offer" }),
      request && isEarlier && element("p", { class: "hint" }, "It will be played under today's rules."),
      renamer("Rename", name, actions.signal, (given) => actions.save({ ...score, name: given })),
      versus?.rival &&
        renamer("Rename the loser", versus.rival, actions.signal, (rival) =>
          actions.save({ ...score, versus: { ...versus, rival } }),
        ),
      askFirst("Delete", { question, no: "No, keep it", yes: "Yes, delete it" }, actions.remove),
    ),
  );
  // The second half of a double click on a row must not press what took the row's place.
  card.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), {
    capture: true,
    once: true,
  });
  onBack(card, actions.close);
  return card;
}

function linesOf(score: Score): [label: string, value: Child][] {
  const clock = new Date(score.date).toLocaleTimeString("en-GB", { hour: "2-digit", minute: "2-digit" });
  const usual: [string, Child][] = [
    ["Score", formatPoints(score.score)],
    ["Result", outcomeOf(score)],
    ["Date", `${dayOf(score)}, ${clock}`],
    ["Time", lengthOf(score)],
    ["Lives lost", String(score.livesLost)],
    ["Notes", score.note],
    ["Seed", score.start && element("bdi", { class: "seed" }, score.start.seed)],
  ];
  // As on the result screen, a game's own line takes the place of a usual one with its label.
  return [...new Map([...usual, ...score.details])].filter(([, value]) => value);
}

/** A button that turns into a field for a name. */
function renamer(
  label: string,
  name: string,
  signal: AbortSignal,
  take: (name: string) => void,
): HTMLElement {
  const place = div("list");
  const close = (): void => {
    fill(place, start);
    start.focus();
  };
  const start = button(label, () => {
    const submit = (): void => take(form.field.value.trim() ? cleanNickname(form.field.value) : name);
    const form: NicknameForm = new NicknameForm(name, name, submit, signal);
    onBack(form.node, close);
    fill(place, form.node);
    focusFirst(place);
  });

  fill(place, start);
  return place;
}
