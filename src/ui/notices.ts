import { element, layer } from "./element";

const SHOWN_MS = { plain: 2500, trouble: 8000 } as const;

let board: HTMLElement | undefined;

/** Tells the player something, over whatever screen is up. It replaces the same words, and any plain notice. */
export function notify(text: string, tone: "plain" | "trouble" = "plain"): void {
  board ??= layer("overlays").appendChild(element("div", { class: "notices", role: "status" }));
  for (const old of [...board.children]) if (old.textContent === text || old.matches(".plain")) old.remove();

  const notice = board.appendChild(element("p", { class: `notice ${tone}` }, text));
  setTimeout(() => notice.remove(), SHOWN_MS[tone]);
}
