import { currentDevice } from "#engine/input/device";
import type { Seat } from "#engine/model/actions";
import type { Match } from "#games/match";
import { otherSeat, standInFor } from "#games/seat-names";
import { NO_NAME } from "#storage/nickname";
import type { Ranking } from "#storage/ranking";
import { ROWS_SHOWN } from "#storage/scores";
import { div, element } from "#ui/element";
import { formatPoints } from "#ui/format";
import { knownName, sign, signSeat } from "../save-result";
import { personalBest } from "../scores/personal-bests";
import type { Entry, Services } from "../services";
import { NicknameForm } from "./nickname-form";

export interface Signing {
  readonly services: Services;
  readonly match: Match;
  readonly entry: Entry;
  /** The button that plays on. It takes the focus wherever the nickname can wait. */
  readonly wayOn: HTMLElement;
  readonly signal: AbortSignal;
  done(): void;
}

/** The score's place in its table, and the form that puts a name to it. */
export function signing(parts: Signing): HTMLElement {
  const { services, match, entry, wayOn, signal, done } = parts;
  const known = knownName(match, services);
  const standing = element("p", { class: "standing", role: "status" }, "Saving your score…");
  const isForTwo = match.people === 2;
  const form = isForTwo ? seatForm(parts, match.leadingSeat) : new NicknameForm(known, NO_NAME, done, signal);

  const ranking = services.scores.ranking(entry.score).catch(() => undefined);
  const ownBest = element("p", { class: "hint own-best" });
  // It is the name that makes a best personal, so this follows the typing.
  const showOwnBest = async (): Promise<void> => {
    const table = await ranking;
    const words = table && (await personalBest(table, match.row ?? entry.score).catch(() => ""));
    ownBest.textContent = words ?? "";
  };
  void showOwnBest();

  // Each letter is stored as it is typed, so that no way of leaving the screen loses the name.
  let wasTyped = false;
  form.field.addEventListener("input", () => {
    wasTyped = true;
    if (!isForTwo) sign(match.row ?? entry.score, form.field.value, known, match, services);
    void showOwnBest();
  });

  // Two people want their rematch, and a phone's keyboard would cover the result.
  if (isForTwo || currentDevice() === "touch") wayOn.dataset.first = "true";

  void placeOf(entry, ranking).then((place) => {
    const isUnsaved = typeof place === "string";
    standing.classList.toggle("trouble", isUnsaved);
    standing.classList.toggle("blink", place === 1);
    standing.textContent = isUnsaved
      ? `Your score was not saved: ${place}.`
      : describePlace(place, entry.score.score) + (isForTwo && !known ? " Type to sign it." : "");

    // Off the table's first page the name hardly matters, so a known player's Enter plays on.
    const isUntouched = document.activeElement === form.field && !wasTyped;
    if (Number(place) > ROWS_SHOWN && isUntouched && known) wayOn.focus();
  });
  return div(
    "signing",
    standing,
    ownBest,
    form.node,
    isForTwo && seatForm(parts, otherSeat(match.leadingSeat)).node,
  );
}

/** For one of two people: a table has both their names. */
function seatForm({ services, match, entry, signal, done }: Signing, seat: Seat): NicknameForm {
  const standIn = standInFor(match.presentation, seat);
  const outcome = seat === match.leadingSeat ? "Winner" : "Loser";
  const caption = match.request.game.isCooperative ? standIn : outcome;

  const form = new NicknameForm(match.series.nicknames[seat], standIn, done, signal, caption);
  form.field.addEventListener("input", () =>
    signSeat(match.row ?? entry.score, form.field.value, seat, match, services),
  );
  return form;
}

/** The score's place in its table, 0 if that cannot be read, or why the score is not there. */
async function placeOf(
  { score, saving }: Entry,
  ranking: Promise<Ranking | undefined>,
): Promise<number | string> {
  return (await saving) ?? (await ranking)?.placeOf(score) ?? 0;
}

function describePlace(place: number, points: number): string {
  if (place === 0 || points === 0) return "Your score is saved.";
  return place === 1 ? "A new high score!" : `Number ${formatPoints(place)} in the table.`;
}
