import { plural } from "../../base/plural.ts";

export type Child = Node | string | false | undefined | readonly Child[];

type Attributes = Readonly<Record<string, string | number | boolean | undefined | ((event: never) => unknown)>>;

function flattened(children: readonly Child[]): (Node | string)[] {
  return children.flatMap((child) => (Array.isArray(child) ? flattened(child) : (child as Node | string) || []));
}

/** Strings become text nodes, so nothing that a user typed is ever read as markup. */
export function fill<E extends Element>(element: E, ...children: Child[]): E {
  element.replaceChildren(...flattened(children));
  return element;
}

/** Attributes named `on…` are listeners. */
export function dress<E extends Element>(element: E, attributes: Attributes): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (name.startsWith("aria-") ? value !== undefined : value || value === 0)
      element.setAttribute(name, String(value));
  }
  return element;
}

export function h<T extends keyof HTMLElementTagNameMap>(tag: T, attributes: Attributes = {}, ...children: Child[]) {
  return fill(dress(document.createElement(tag), attributes), children);
}

export function svg<T extends keyof SVGElementTagNameMap>(tag: T, attributes: Attributes = {}, ...children: Child[]) {
  return fill(dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), children);
}

export function button(label: Child, onclick: (event: MouseEvent) => unknown, attributes: Attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/** A button that shows a sign, and has its name as a tooltip and for screen readers. */
export function iconButton(sign: string, name: string, onclick: () => unknown) {
  return button(sign, onclick, { class: "icon", title: name, "aria-label": name });
}

export function checkbox(label: string, change: (checked: boolean) => void, title?: string) {
  const input: HTMLInputElement = h("input", { type: "checkbox", onchange: () => change(input.checked) });
  return { input, element: h("label", { class: "check", title }, input, label) };
}

/** What a pane says when it has nothing to show. */
export function placeholder(...children: Child[]): HTMLElement {
  return h("p", { class: "placeholder" }, children);
}

/** The first `most` items, and a button that puts the next ones in its own place. */
export function fewOf<T>(items: readonly T[], most: number, draw: (item: T) => Child, noun?: string): Child {
  const rest = items.slice(most);
  const more: HTMLElement = button(
    noun ? plural(rest.length, `more ${noun}`) : `${rest.length} more`,
    (event) => {
      event.stopPropagation();
      more.replaceWith(...flattened([fewOf(rest, Math.max(most, 100), draw, noun)]));
    },
    { class: "more" },
  );
  return [items.slice(0, most).map(draw), rest.length > 0 && more];
}

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
