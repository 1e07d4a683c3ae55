/** What keys and pads can ask of a screen. */
export type Command = "up" | "down" | "left" | "right" | "select" | "back";

/** How the interface answers aloud. Whoever mounts a screen turns these into sound. */
export type Feedback = "move" | "select" | "back" | "change" | "type";

/** Lets an element take commands while the focus is in it. `take` returns false for those it leaves to others. */
export function onCommand(node: HTMLElement, take: (command: Command) => boolean): void {
  node.addEventListener("command", (event) => {
    if (!take((event as CustomEvent<Command>).detail)) return;
    event.preventDefault();
    event.stopPropagation();
  });
}

/** For a part of a screen that Esc and the pad's B close. */
export function onBack(node: HTMLElement, close: () => void): void {
  onCommand(node, (command) => {
    if (command !== "back") return false;
    giveFeedback(node, "back");
    close();
    return true;
  });
}

/** Offers a command to an element and those around it. Returns true if one took it. */
export function offerCommand(node: Element, command: Command): boolean {
  return !node.dispatchEvent(
    new CustomEvent("command", { detail: command, bubbles: true, cancelable: true }),
  );
}

export function giveFeedback(node: Element, feedback: Feedback, pitch = 1): void {
  node.dispatchEvent(new CustomEvent("feedback", { detail: { feedback, pitch }, bubbles: true }));
}

export function onFeedback(node: Element, answer: (feedback: Feedback, pitch: number) => void): void {
  node.addEventListener("feedback", (event) => {
    const { feedback, pitch } = (event as CustomEvent<{ feedback: Feedback; pitch: number }>).detail;
    answer(feedback, pitch);
  });
}

/** -1 for left, 1 for right, and 0 for the rest. */
export function sideways(command: Command): number {
  return Number(command === "right") - Number(command === "left");
}

/** -1 for up, 1 for down, and 0 for the rest. */
export function upOrDown(command: Command): number {
  return Number(command === "down") - Number(command === "up");
}
