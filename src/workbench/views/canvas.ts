import { button, type Child, fill, h, iconButton } from "./dom.ts";

const ZOOM = 1.25;
const MARGIN = 32;
/** In pixels. A click may move this far. */
const TREMOR = 4;
/** In pixels per point. A picture opens within these, and is scrolled rather than made too small to read. */
const [SMALLEST, LARGEST] = [0.9, 1.3];

/** Shows a picture, which can be dragged and zoomed. */
export class Canvas {
  readonly element = h("div", {
    class: "canvas scroll",
    tabindex: 0,
    "data-home": true,
    onpointerdown: () => {
      this.dragged = 0;
    },
    onpointermove: ({ buttons, movementX, movementY, pointerType }: PointerEvent) => {
      if (buttons !== 1 || pointerType !== "mouse") return;
      this.dragged += Math.hypot(movementX, movementY);
      this.element.scrollBy(-movementX, -movementY);
    },
    onwheel: (event: WheelEvent) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.choose(this.scale * ZOOM ** (-event.deltaY / 60));
    },
  });
  readonly controls = [
    iconButton("−", "Zoom out", () => this.choose(this.scale / ZOOM)),
    iconButton("+", "Zoom in", () => this.choose(this.scale * ZOOM)),
    button("Fit", () => this.choose(Math.min(LARGEST, ...this.fits()))),
  ];
  private picture: SVGSVGElement | undefined;
  private scale = 1;
  /** Once the reader has zoomed, later pictures keep that scale. */
  private isChosen = false;
  /** How far the pointer has moved since it went down. */
  private dragged = 0;

  constructor() {
    // The picture moves with the pointer, so a drag ends on the node where it began.
    this.element.addEventListener("click", (event) => this.dragged > TREMOR && event.stopPropagation(), true);
  }

  show(picture: SVGSVGElement): void {
    const { element } = this;
    this.picture = picture;
    fill(element, picture);
    const [across, down] = this.fits();
    this.zoomTo(
      this.isChosen ? this.scale : Math.max(SMALLEST, Math.min(LARGEST, across, down < SMALLEST ? 1.1 : down)),
    );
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

  private choose(scale: number): void {
    this.isChosen = true;
    this.zoomTo(scale);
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
