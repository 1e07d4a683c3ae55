import { element, layer } from "./element";

const SHOWN_MS = { plain: 2500, trouble: 8000 } as const;
type Tone = keyof typeof SHOWN_MS;

let board: HTMLElement | undefined;

/** Tells the player something, over whatever screen is up. It replaces the same words, and any plain notice. */
export function notify(text: string, tone: Tone = "plain"): void {
  const notice = post(text, tone);
  setTimeout(() => notice.remove(), SHOWN_MS[tone]);
}

/** A plain notice that stays until the returned function is called. */
export function showBusy(text: string): () => void {
  const notice = post(text, "plain");
  return (): void => notice.remove();
}

function post(text: string, tone: Tone): HTMLElement {
  board ??= layer("overlays").appendChild(element("div", { class: "notices", role: "status" }));
  for (const old of [...board.children]) if (old.textContent === text || old.matches(".plain")) old.remove();

  return board.appendChild(element("p", { class: `notice ${tone}` }, text));
}
