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

/** Sizes a canvas for the screen's density, so that drawing in CSS pixels comes out sharp. */
export function resizeForScreen(pen: Pen, width: number, height: number): void {
  resize(pen, Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio));
  pen.setTransform(pen.canvas.width / width, 0, 0, pen.canvas.height / height, 0, 0);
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

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
