export type Child = Node | string | null | undefined | false;

/** `on…` entries are event listeners; the rest are attributes, left out when false or undefined. */
export type Attributes = Readonly<
  Record<string, string | number | boolean | undefined | ((event: never) => void)>
>;

/** Builds an element. Strings become text nodes, so nothing that a user typed is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: readonly Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);

  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value as EventListener);
    else if (value !== false && value !== undefined) node.setAttribute(name, String(value));
  }
  fill(node, ...children);
  return node;
}

/** Replaces an element's children. */
export function fill(node: Element, ...children: readonly Child[]): void {
  node.replaceChildren(
    ...children.filter((child) => child !== null && child !== undefined && child !== false),
  );
}

export function div(className: string, ...children: readonly Child[]): HTMLDivElement {
  return element("div", { class: className }, ...children);
}

export function span(className: string, ...children: readonly Child[]): HTMLSpanElement {
  return element("span", { class: className }, ...children);
}

/** One of the page's fixed layers, from `index.html`. */
export function layer(id: "frame" | "stage" | "screens" | "overlays" | "touch"): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}
