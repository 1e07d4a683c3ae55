import { canChallenge, challengeOf, markOf, outcomeAgainst } from "#games/challenge";
import { type ChallengeLink, SHORT_LINK, writeChallenge } from "#games/challenge-link";
import type { Match } from "#games/match";
import { cleanNickname, NO_NAME } from "#storage/nickname";
import { NICKNAME } from "#storage/settings";
import { type Child, div, element, fill, span } from "#ui/element";
import { counted } from "#ui/format";
import { notify } from "#ui/notices";
import { button } from "#ui/widgets";
import { shareLink } from "../components/share-link";
import { NicknameForm } from "../result/nickname-form";
import { knownName, nameFor } from "../save-result";
import type { Services } from "../services";
import { AIDED, caveatsOf, markText, nameOf } from "./wording";

/** Who won, for a match that was played against a friend's mark. */
export function challengeVerdict(match: Match): HTMLElement | null {
  const challenge = challengeOf(match);
  if (!challenge) return null;

  const own = markOf(match);
  const outcome = outcomeAgainst(challenge, own);
  const name = nameOf(challenge);
  const heading = {
    won: ["You beat ", name, "!"],
    lost: [name, " wins."],
    tied: ["You tie with ", name, "."],
  };

  const isTimed = (challenge.ticks ?? own.ticks) !== undefined;
  const [yours, theirs] = [own, challenge].map((mark) =>
    isTimed && mark.ticks === undefined ? "no finish" : markText(mark),
  );
  const caveats = match.takenFrom ? "" : caveatsOf(challenge, match.request.game, own.aid);
  const noContest = match.takenFrom ? "Practice: this does not count." : own.aid && "No contest.";
  return element(
    "p",
    { class: `challenge-verdict ${noContest ? "" : outcome}` },
    element("strong", {}, ...(noContest ? [noContest] : heading[outcome])),
    span("", `Yours: ${yours}`),
    span("", `Theirs: ${theirs}`),
    caveats !== "" && span("trouble", caveats),
  );
}

export function challengeButton(match: Match, services: Services): HTMLElement | null {
  if (!canChallenge(match)) return null;

  /** Under the row of buttons, for whatever sharing has to ask or add. */
  const details = div("challenge-details");
  const show = (...children: Child[]): void => {
    fill(details, ...children);
    start.parentElement?.after(details);
  };

  const share = (longest?: number): void => {
    // Read now, since the name may have been typed a moment ago.
    const name = services.entry?.score.name ?? nameFor(match, services);
    const link = writeChallenge(match, name, location.href, longest);
    const notes = notesOn(link, match);
    const isLong = link.url.length > SHORT_LINK;

    start.focus();
    show(
      notes !== "" && element("p", { class: "hint", role: "status" }, notes),
      isLong && button("Make a shorter link", () => share(SHORT_LINK)),
    );
    void shareLink(link.url, () => notify("The challenge is copied. Send it to a friend."), details);
  };

  /** A result that does not rank has no field for a name. */
  const askName = (): void => {
    const done = (): void => {
      if (form.field.value.trim()) services.set(NICKNAME, cleanNickname(form.field.value));
      share();
    };
    // The field takes the focus, so it need not listen to the rest of the screen.
    const form = new NicknameForm("", NO_NAME, done, AbortSignal.abort());
    show(element("p", { class: "hint" }, "Who is the challenge from?"), form.node);
    form.field.focus();
  };

  const label = challengeOf(match) ? "Challenge back" : "Challenge a friend";
  const start = button(label, () => (services.entry || knownName(match, services) ? share() : askName()));
  return start;
}

function notesOn({ url, ghosts, leftOut }: ChallengeLink, match: Match): string {
  const { aid } = markOf(match);
  const carried = ghosts === 0 ? "your times, but no ghost" : `the ghost of ${counted(ghosts, "level")}`;
  return [
    aid && `The link says that this mark was set ${AIDED[aid]}.`,
    leftOut > 0 && `It has room for ${carried}.`,
    url.length > SHORT_LINK && `At ${counted(url.length, "character")}, it is too long for some chat apps.`,
  ]
    .filter(Boolean)
    .join(" ");
}
