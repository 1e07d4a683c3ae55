import type { AudioPlayer } from "#engine/audio/audio-player";
import { seconds } from "#engine/model/units";
import type { Challenge } from "#games/challenge";
import type { Match } from "#games/match";
import { div, element, layer, span } from "#ui/element";
import { formatPoints, formatTicks } from "#ui/format";
import { caveatsOf, markText, nameOf } from "./wording";

/** In ticks of play, so that a story card or a pause does not use it up. */
const GREETING: number = seconds(4);
const GREETING_WITH_CAVEATS: number = seconds(6);

/**
 * Says whose challenge it is, and then keeps the mark at the edge of the stage. Returns what to call after each
 * frame.
 */
export function showMark(
  challenge: Challenge,
  match: Match,
  audio: AudioPlayer,
  signal: AbortSignal,
): () => void {
  const isTimed = challenge.ticks !== undefined;
  const caveats = caveatsOf(challenge, match.request.game);
  const greeting = element(
    "div",
    { class: "notice challenge-greeting", role: "status" },
    element("p", {}, nameOf(challenge), " challenges you: beat ", element("strong", {}, markText(challenge))),
    caveats !== "" && element("p", { class: "trouble" }, caveats),
  );
  const figure = span("figure", isTimed ? markText(challenge) : formatPoints(challenge.score));
  // A trial has a clock of its own.
  const clock = isTimed && !match.isTrial && span("clock");
  const tag = div("challenge-tag", nameOf(challenge), figure, clock);
  const node = layer("overlays").appendChild(div(`challenge-mark ${match.request.game.id}`, greeting, tag));
  signal.addEventListener("abort", () => node.remove());

  const greetsUntil = match.request.isAnotherGo ? 0 : caveats ? GREETING_WITH_CAVEATS : GREETING;
  const isAhead = (): boolean => !isTimed && match.model.getStatus().score > challenge.score;
  let wasAhead = isAhead();
  tag.classList.toggle("passed", wasAhead);

  return (): void => {
    if (greeting.isConnected && match.playingTime >= greetsUntil) greeting.remove();
    if (clock) clock.textContent = `You ${formatTicks(ticksSoFar(match))}`;
    if (isAhead() === wasAhead) return;

    wasAhead = !wasAhead;
    tag.classList.toggle("passed", wasAhead);
    if (wasAhead) audio.play("challenge.passed");
  };
}

function ticksSoFar({ presentation, model, playingTime }: Match): number {
  return presentation.ghosts?.sight(model.state).ticks ?? playingTime;
}
