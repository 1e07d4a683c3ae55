import { isTextField } from "#ui/focus";

type Keys = Readonly<Record<string, (() => void) | undefined>>;

/** These act once however long they are held. */
const UNREPEATED: RegExp = /^([a-z]|ctrl\+([^zy]|enter))$/;
/** While text is typed only these are the editor's. Its undo takes the place of the field's own. */
const BEYOND_TEXT: RegExp = /^ctrl\+(z|y|s|shift\+z|enter)$/;

/**
 * Gives the editor its keys before the screen's menu input sees them. `keys` is asked at each press. Keys go by
 * their letter, as in every editor, and by their place on a layout with no Latin letters.
 */
export function listenForKeys(keys: () => Keys, signal: AbortSignal): void {
  const take = (event: KeyboardEvent): void => {
    if (event.isComposing || event.altKey || !event.key) return;
    const name = nameOf(event);
    const isInArea = document.activeElement instanceof HTMLTextAreaElement;
    const isTyping = isInArea || isTextField(document.activeElement);
    const act = isTyping && !BEYOND_TEXT.test(name) ? undefined : keys()[name];

    if (act || (isInArea && name !== "escape")) event.stopPropagation();
    if (!act) return;
    event.preventDefault();
    if (!event.repeat || !UNREPEATED.test(name)) act();
  };
  addEventListener("keydown", take, { capture: true, signal });
}

function nameOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const isOtherScript = /^[^\p{ASCII}]$/u.test(key) && code.startsWith("Key");
  const letter = (isOtherScript ? code.slice(3) : key).toLowerCase();
  const isChord = ctrlKey || metaKey;
  // Shift that only makes a capital or a symbol is no part of the name.
  const hasShift = shiftKey && (isChord || letter.startsWith("arrow"));
  return `${isChord ? "ctrl+" : ""}${hasShift ? "shift+" : ""}${letter}`;
}
