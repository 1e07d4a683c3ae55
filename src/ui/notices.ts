import { element, layer } from "./element";

const SHOWN_MS = 8000;

let board: HTMLElement | undefined;

/** Tells the player something, over whatever screen is up. The same words never stand twice. */
export function notify(text: string, tone: "plain" | "trouble" = "plain"): void {
  board ??= layer("overlays").appendChild(element("div", { class: "notices", role: "status" }));
  for (const old of [...board.children]) if (old.textContent === text) old.remove();

  const notice = board.appendChild(element("p", { class: `notice ${tone}` }, text));
  setTimeout(() => notice.remove(), SHOWN_MS);
}
