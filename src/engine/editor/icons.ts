import { button } from "#ui/widgets";

const SVG = "http://www.w3.org/2000/svg";

/** Pixel art in one colour: rows of "#" and ".", parted by spaces. */
export type Icon = string;

export function icon(art: Icon): SVGElement {
  const rows = art.trim().split(/\s+/);
  const width = rows[0]?.length ?? 0;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`),
  );

  // Inline, since the browser takes a millisecond or two over each SVG that it loads as an image.
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", runs.join(""));
  const node = document.createElementNS(SVG, "svg");
  node.setAttribute("viewBox", `0 0 ${width} ${rows.length}`);
  node.classList.add("editor-icon");
  node.ariaHidden = "true";
  node.append(path);
  node.style.setProperty("--icon-width", String(width));
  node.style.setProperty("--icon-height", String(rows.length));
  return node;
}

export interface IconLabel {
  readonly name: string;
  readonly key?: string;
  /** One line, shown under the picture while the button is pointed at. */
  readonly help?: string;
}

/** A square button with an icon or a picture. Set its `ariaPressed` to show that it is chosen. */
export function iconButton(
  face: Icon | Node,
  { name, key, help }: IconLabel,
  act: () => void,
): HTMLButtonElement {
  return button(typeof face === "string" ? icon(face) : face, act, {
    class: "icon-button",
    "aria-label": name,
    title: `${name}${key ? ` (${key})` : ""}${help ? `: ${help}` : ""}`,
  });
}
