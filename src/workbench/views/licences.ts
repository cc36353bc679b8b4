import { button, h } from "./dom.ts";

/** Opens the notices that the page's document holds. */
export function licences(): HTMLElement {
  const dialog = document.getElementById("licences") as HTMLDialogElement;
  dialog.prepend(
    h(
      "div",
      { class: "close" },
      button("×", () => dialog.close(), { class: "icon", "aria-label": "Close" }),
    ),
  );
  return button("Licences", () => dialog.showModal(), { class: "link" });
}
