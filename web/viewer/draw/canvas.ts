import type { View } from "./camera";

export type Pen = CanvasRenderingContext2D;

export function penOf(
  canvas = document.createElement("canvas"),
  settings?: CanvasRenderingContext2DSettings,
): Pen {
  const pen = canvas.getContext("2d", settings);
  if (!pen) throw new Error("This browser gives the page no canvas to draw on.");
  return pen;
}

/** Setting a canvas's size reallocates it even when nothing changes. */
export function resize({ canvas }: Pen, width: number, height: number): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

/** Sizes a canvas for this many of its pixels to a CSS pixel, so that drawing in CSS pixels comes out sharp. */
export function resizeFor(
  pen: Pen,
  { width, height, density }: Record<"width" | "height" | "density", number>,
): void {
  resize(pen, Math.round(width * density), Math.round(height * density));
  pen.setTransform(density, 0, 0, density, 0, 0);
}

/** The nearest border between two of a canvas's own pixels. */
export function snap(cssPixels: number, density: number): number {
  return Math.round(cssPixels * density) / density;
}

/** Copies a canvas of the same density, pixel for pixel. */
export function stamp(pen: Pen, source: HTMLCanvasElement, x: number, y: number, density: number): void {
  pen.imageSmoothingEnabled = false;
  pen.drawImage(source, snap(x, density), snap(y, density), source.width / density, source.height / density);
}

/** Covers the whole canvas, whose size in CSS pixels may have been rounded up. */
export function fill(pen: Pen, color: string): void {
  const { a: density } = pen.getTransform();
  pen.fillStyle = color;
  pen.fillRect(0, 0, pen.canvas.width / density, pen.canvas.height / density);
}

/** Remembers what a picture was drawn from, to tell when it has to be drawn again. */
export class Inputs {
  private last: unknown[] = [];

  changed(...inputs: unknown[]): boolean {
    const differ = inputs.some((input, index) => input !== this.last[index]);
    this.last = inputs;
    return differ;
  }
}

/** A picture as large as the pane, which is drawn again only when the view or its other inputs change. */
export class Overlay {
  private readonly pen = penOf();
  private readonly inputs = new Inputs();

  draw(target: Pen, view: View, inputs: unknown[], paint: (pen: Pen) => void): void {
    if (
      this.inputs.changed(
        view.sheet.width,
        view.sheet.height,
        view.camera,
        view.width,
        view.height,
        view.density,
        ...inputs,
      )
    ) {
      resizeFor(this.pen, view);
      this.pen.clearRect(0, 0, view.width + 1, view.height + 1);
      paint(this.pen);
    }
    stamp(target, this.pen.canvas, 0, 0, view.density);
  }
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
