import type { Seat } from "#engine/model/actions";
import type { GamePresentation } from "#games/presentation";
import { SEAT_NAMES, standInFor } from "#games/seat-names";
import { givenNickname } from "#storage/nickname";
import { onBack } from "#ui/commands";
import { div, element, fill, span } from "#ui/element";
import { button } from "#ui/widgets";
import { nicknameField, offerLetterBoard } from "../components/nickname-field";
import type { Services } from "../services";

const SEATS: readonly Seat[] = [0, 1];

/** The two players' names. The fields open only on request, since W and S, which move the focus, would type in them. */
export function namesRow(services: Services, presentation: GamePresentation): HTMLElement {
  const row = div("list names");
  const givenAt = (seat: Seat): string => services.profile.get(SEAT_NAMES[seat]);

  const showNames = (): HTMLElement => {
    const [first, second] = SEATS.map((seat) =>
      element("bdi", { class: `name-${seat}` }, givenAt(seat) || standInFor(presentation, seat)),
    );
    const summary = button([span("label", "Names"), span("given", first, " · ", second)], showFields, {
      class: "field",
    });
    fill(row, summary);
    return summary;
  };
  const close = (): void => showNames().focus();

  /** Each letter is stored as it is typed, so that no way of leaving loses the name. */
  const formFor = (seat: Seat, done: () => void): HTMLElement => {
    const standIn = standInFor(presentation, seat);
    const field = nicknameField(givenAt(seat), standIn);
    const onsubmit = (event: Event): void => {
      event.preventDefault();
      form.querySelector(".letter-board")?.remove();
      done();
    };
    const label = element("label", {}, span(`name-${seat}`, standIn), field);
    const form = element("form", { class: "nickname", onsubmit }, label);

    field.addEventListener("input", () => services.set(SEAT_NAMES[seat], givenNickname(field.value)));
    offerLetterBoard(field, form, () => form.requestSubmit());
    return form;
  };

  function showFields(): void {
    const second = formFor(1, close);
    const first = formFor(0, () => second.querySelector("input")?.focus());
    const fields = div("list", first, second, button("Done", close));
    onBack(fields, close);
    fill(row, fields);
    first.querySelector("input")?.focus();
  }

  showNames();
  return row;
}
