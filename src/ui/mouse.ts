import { isTextField, moveTo, STOP } from "./focus";

/** The mouse moves the same focus as the keys, but never out of a field that is being typed in. */
export function followMouse(screen: HTMLElement): void {
  screen.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse" || (event.movementX === 0 && event.movementY === 0)) return;

    const stop = (event.target as Element).closest<HTMLElement>(STOP);
    if (!stop || event.buttons !== 0 || isTextField(document.activeElement)) return;
    moveTo(stop);
  });

  // A click on nothing would leave the screen with no focus. Only a field lets go, to put a phone's keyboard away.
  screen.addEventListener("mousedown", (event) => {
    const isOnNothing = !(event.target as Element).closest("button, input, [tabindex]");
    if (isOnNothing && !isTextField(document.activeElement)) event.preventDefault();
  });

  ignoreStrayDoubleClick(screen);
}

/** The second half of a double click that opened this screen must not work whatever now lies under it. */
function ignoreStrayDoubleClick(screen: HTMLElement): void {
  let wasPressedHere = false;
  const judge = (event: MouseEvent): void => {
    wasPressedHere ||= event.detail === 1;
    if (wasPressedHere || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ["mousedown", "click"] as const) screen.addEventListener(type, judge, true);
}
