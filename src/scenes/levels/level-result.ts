import type { Match } from "#games/match";
import type { EditRequest } from "../editor/edit-request";
import type { Services } from "../services";

export function levelResult(
  _match: Match,
  _services: Services,
  _edit: (request: EditRequest) => void,
): HTMLElement | null {
  return null;
}
