import type { Card, Day, Section, Token } from "#games/logbook-pages";
import { type Child, div, element, span } from "#ui/element";
import { facts } from "#ui/widgets";
import { sheetNamed, still } from "./still-pictures";

type PictureMaker = (paint: NonNullable<Card["picture"]>) => HTMLElement;

const WEEKDAYS: readonly string[] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

export function sectionOf({ heading, text, cards, calendar }: Section, picture: PictureMaker): Child[] {
  return [
    heading && element("h2", {}, heading),
    text && element("p", { class: "hint" }, text),
    cards && element("ul", { class: "log-cards" }, ...cards.map((card) => cardOf(card, picture))),
    calendar && div("calendar", ...WEEKDAYS.map((name) => span("hint", name)), ...calendar.map(dayOf)),
  ];
}

function cardOf(card: Card, picture: PictureMaker): HTMLElement {
  return element(
    "li",
    { class: card.isUnknown ? "unknown" : card.isComplete && "complete" },
    card.picture && picture(card.picture),
    span("name", card.title),
    card.tokens && div("tokens", ...card.tokens.map(tokenOf)),
    card.facts && facts(card.facts),
  );
}

function tokenOf({ sheet, label, isWon }: Token): HTMLElement {
  const spoken = `${label} ${isWon ? "(won)" : "(not won)"}`.trim();
  const attributes = { class: isWon ? "token won" : "token", role: "img", "aria-label": spoken };
  return element("span", attributes, still(sheetNamed(sheet), isWon), label);
}

function dayOf({ date, state }: Day): HTMLElement {
  const attributes = { class: `day ${state}`, role: "img", "aria-label": `${date}: ${state}` };
  const mark = state === "played" ? still(sheetNamed("logbook/flame")) : String(Number(date.slice(-2)));
  return element("span", attributes, mark);
}
