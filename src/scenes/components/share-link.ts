import { currentDevice } from "#engine/input/device";
import { element } from "#ui/element";

/**
 * Hands a link to a phone's share sheet, or else copies it and calls `onCopied`. If the browser will do neither,
 * the link is shown after the element `place`, ready to be copied by hand.
 */
export async function shareLink(url: string, onCopied: () => void, place: Element): Promise<void> {
  place.parentElement?.querySelector(".shown-link")?.remove();
  if (currentDevice() === "touch" && (await wasOffered(url))) return;

  try {
    await navigator.clipboard.writeText(url);
    onCopied();
  } catch {
    const field = element("input", { type: "text", readonly: true, value: url });
    field.addEventListener("focus", () => field.select());
    const label = "The browser would not copy the link. Copy it from here:";
    place.after(element("label", { class: "shown-link trouble" }, label, field));
    field.focus();
  }
}

/** True also if the player closed the sheet. */
async function wasOffered(url: string): Promise<boolean> {
  try {
    await navigator.share({ url });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}
