const NAMES: Readonly<Record<string, string>> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
  Mouse0: "L click",
  Mouse1: "M click",
  Mouse2: "R click",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  BracketLeft: "[",
  BracketRight: "]",
  Minus: "-",
  Equal: "=",
};

interface KeyboardApi {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

let layout: ReadonlyMap<string, string> = new Map();

/** Learns what is printed on the player's keys, in the browsers that tell. The others keep the US names. */
export function learnLayout(): void {
  (navigator as KeyboardApi).keyboard?.getLayoutMap().then(
    (map) => {
      layout = map;
    },
    () => {},
  );
}

export function keyName(code: string): string {
  const printed = code.startsWith("Digit") ? undefined : layout.get(code);
  if (printed && /^[!-~]$/.test(printed)) return printed.toUpperCase();
  return (
    NAMES[code] ??
    code
      .replace(/^Key|^Digit/, "")
      .replace("Numpad", "Num ")
      .replace(/(.+)(L|R)(eft|ight)$/, "$2 $1")
  );
}
