import type { Workbench } from "../model/workbench.ts";

/**
 * What is picked often goes away with the pick: a wizard's candidate, a link, a node of a graph. The focus then moves to
 * the element marked `data-home` that is in view in the same pane. Call it last, so that it sees each drawing.
 */
export function keepFocus(bench: Workbench): void {
  let last: { element: Element; pane: Element | null } | undefined;
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element) last = { element: target, pane: target.closest(".pane") };
  });
  const rescue = () => {
    if (!last || last.element.checkVisibility()) return;
    const homes = [...(last.pane?.querySelectorAll<HTMLElement>("[data-home]") ?? [])];
    homes.find((home) => home.checkVisibility())?.focus({ preventScroll: true });
  };
  bench.watch(() => [bench.focus], rescue);
}
