import type { TimeToBeat } from "#engine/formats/level-pack";
import { DIFFICULTY_NAMES } from "#engine/model/setup";
import type { Match } from "#games/match";
import { findMyLevel, type LevelRecord } from "#storage/level-records";
import { div, element } from "#ui/element";
import { formatTicks } from "#ui/format";
import { button } from "#ui/widgets";
import type { EditRequest } from "../editor/edit-request";
import { playNow } from "../page/play-now";
import type { Services } from "../services";
import { announce, formatTime } from "./level-facts";
import { trialButton, tryToPlay } from "./my-levels-page";
import { areSameFiles, editRequest, keepLevel, ownLevelOf, packOf } from "./own-levels";

/** The result screen comes back after a replay, and must say the same again. */
const verdicts: WeakMap<object, string> = new WeakMap();

/** For one of "My levels": how the time compares, the pack's next level, and the way to the editor. */
export function levelResult(
  match: Match,
  services: Services,
  edit: (request: EditRequest) => void,
): HTMLElement | null {
  const played = ownLevelOf(match.request);
  if (!played) return null;

  const kept = findMyLevel(services.profile, played.id);
  const level = kept && areSameFiles(kept.files, played.files) ? kept : played;
  const { model } = match.original ?? match;
  const verdict = verdicts.get(model) ?? judge(timeOf(match), level, level === kept, services);
  verdicts.set(model, verdict);

  const pack = packOf(services, level);
  const next = match.isWon
    ? pack.find((other) => Number(other.pack?.place) > Number(level.pack?.place))
    : undefined;
  const playNext = (own: LevelRecord): void =>
    tryToPlay(services, own, (request) => {
      playNow(request);
      announce(own);
    });
  const toEditor = (): void =>
    edit(kept ? editRequest(kept, services) : { game: match.request.game, files: level.files });

  return div(
    "list level-result",
    verdict && element("p", {}, verdict),
    div(
      "row",
      next &&
        button(`Next: ${pack.indexOf(next) + 1} of ${pack.length}`, () => playNext(next), {
          class: "offer",
          "data-first": true,
        }),
      !match.isTrial && trialButton(services, level, playNow),
      button(level.isReceived ? "Remix" : "Edit", toEditor),
    ),
  );
}

/** Null unless one person finished it, at full speed, on a usual difficulty and with no debug tool. */
function timeOf(match: Match): TimeToBeat | null {
  const { preset } = match.request;
  const wasAided = [...match.model.recording.values()]
    .flat()
    .some(({ type }) => type === "aid" || type === "place");
  const isFair = match.people === 1 && !match.wasSlowed && !wasAided && preset.id === preset.difficulty;
  const { ticks = match.playingTime } = match.presentation.result(match.model.state);
  return match.isWon && isFair ? { ticks, difficulty: preset.difficulty } : null;
}

/** The author's own finish sets the time to beat. */
function judge(time: TimeToBeat | null, level: LevelRecord, isKept: boolean, services: Services): string {
  const { timeToBeat: target, isReceived } = level;
  const author = level.author || "The author";

  if (!isReceived) {
    const isBest = time && (!target || target.difficulty !== time.difficulty || time.ticks < target.ticks);
    if (!isBest || !isKept) return target ? `Your time to beat stays ${formatTime(target)}.` : "";
    keepLevel(services, { ...level, timeToBeat: time }, level);
    return `Friends now have ${formatTime(time)} to beat.`;
  }

  if (!target) return level.author && `A level by ${author}.`;
  if (!time) return `${author} finished in ${formatTime(target)}.`;

  const times = `${author} took ${formatTicks(target.ticks)}, and you ${formatTicks(time.ticks)}`;
  if (time.difficulty !== target.difficulty)
    return `${times}, but not on ${DIFFICULTY_NAMES[target.difficulty]}.`;
  if (time.ticks === target.ticks) return `${times}: a dead heat!`;
  return time.ticks < target.ticks ? `${times}: you win!` : `${times}: ${level.author || "the author"} wins.`;
}
