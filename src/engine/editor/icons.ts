import { span } from "#ui/element";
import { button } from "#ui/widgets";

/** Pixel art in one colour: rows of "#" and ".", parted by spaces. */
export type Icon = string;

export function icon(art: Icon): HTMLElement {
  const rows = art.trim().split(/\s+/);
  const width = rows[0]?.length ?? 0;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`),
  );
  const picture = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 ${width} ${rows.length}' shape-rendering='crispEdges'><path d='${runs.join("")}'/></svg>`;

  const node = span("editor-icon");
  node.style.setProperty("--icon", `url("data:image/svg+xml,${picture}")`);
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
