import { button, type Child, fill, h } from "./dom.ts";

const ZOOM = 1.25;
const MARGIN = 32;
/** In pixels per point. A picture opens within these, and is scrolled rather than made too small to read. */
const [SMALLEST, LARGEST] = [0.8, 1.3];

/** Shows a picture, which can be dragged and zoomed. */
export class Canvas {
  readonly element = h("div", {
    class: "canvas scroll",
    tabindex: 0,
    onpointermove: ({ buttons, movementX, movementY, pointerType }: PointerEvent) => {
      if (buttons === 1 && pointerType === "mouse") this.element.scrollBy(-movementX, -movementY);
    },
    onwheel: (event: WheelEvent) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoomTo(this.scale * ZOOM ** (-event.deltaY / 60));
    },
  });
  readonly controls = [
    button("−", () => this.zoomTo(this.scale / ZOOM), { class: "icon", "aria-label": "Zoom out" }),
    button("+", () => this.zoomTo(this.scale * ZOOM), { class: "icon", "aria-label": "Zoom in" }),
    button("Fit", () => this.zoomTo(Math.min(LARGEST, ...this.fits()))),
  ];
  private picture: SVGSVGElement | undefined;
  private scale = 1;

  show(picture: SVGSVGElement): void {
    const { element } = this;
    this.picture = picture;
    fill(element, picture);
    const [across, down] = this.fits();
    this.zoomTo(Math.max(SMALLEST, Math.min(LARGEST, across, down < SMALLEST ? 1.1 : down)));
    element.scrollTo(0, 0);
    // The first node is where the turn began.
    const start = picture.querySelector(".node:not(.faint)")?.getBoundingClientRect();
    const frame = element.getBoundingClientRect();
    if (start) element.scrollBy(start.x + start.width / 2 - frame.x - frame.width / 2, 0);
  }

  say(message: Child): void {
    this.picture = undefined;
    fill(this.element, message);
  }

  /** The scales at which the picture fills the width, and the height. */
  private fits(): number[] {
    const { width = 1, height = 1 } = this.picture?.viewBox.baseVal ?? {};
    return [(this.element.clientWidth - MARGIN) / width, (this.element.clientHeight - MARGIN) / height];
  }

  /** What is in the middle stays there. */
  private zoomTo(wanted: number): void {
    const { element, picture } = this;
    if (!picture) return;
    const scale = Math.max(0.05, Math.min(4, wanted));
    const centred = (offset: number, size: number) => ((offset + size / 2) * scale) / this.scale - size / 2;
    const [left, top] = [
      centred(element.scrollLeft, element.clientWidth),
      centred(element.scrollTop, element.clientHeight),
    ];
    picture.style.width = `${picture.viewBox.baseVal.width * scale}px`;
    picture.style.height = `${picture.viewBox.baseVal.height * scale}px`;
    element.scrollTo(left, top);
    this.scale = scale;
  }
}
