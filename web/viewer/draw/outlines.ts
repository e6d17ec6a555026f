// The outlines of cells, as paths for a pen.
import type { Cell } from "taut";
import { centerOf, outlineOf } from "../state/plane";
import type { CellRange, View } from "./camera";
import type { Pen } from "./canvas";

/** Adds the outline of a cell to the pen's path, at a share of its size. */
export function outlineCell(pen: Pen, view: View, cell: Cell, share = 1): void {
  const { x, y } = view.toPixel(centerOf(view.map, cell));
  const size = share * view.scale;
  const outline = outlineOf(view.map);
  pen.moveTo(x + outline[0].from.x * size, y + outline[0].from.y * size);
  for (const { to } of outline) pen.lineTo(x + to.x * size, y + to.y * size);
}

/** Draws a hex for each pixel of an image of these cells, with the lines between them. */
export function drawHexes(
  pen: Pen,
  view: View,
  { floor, x0, y0, x1, y1 }: CellRange,
  image: ImageData,
  lineColor: string,
): void {
  const pixels = new Int32Array(image.data.buffer);
  pen.strokeStyle = lineColor;
  pen.lineWidth = 1 / view.density;
  for (let y = y0, at = 0; y < y1; y++) {
    // A row's neighbors of one color are filled together, which is quicker and leaves no seams.
    for (let x = x0; x < x1;) {
      const first = at;
      pen.beginPath();
      for (; x < x1 && pixels[at] === pixels[first]; x++, at++) outlineCell(pen, view, { x, y, floor });
      pen.fillStyle = `rgb(${image.data.subarray(4 * first, 4 * first + 3).join(" ")})`;
      pen.globalAlpha = 1;
      pen.fill();
      pen.globalAlpha = 0.2;
      pen.stroke();
    }
  }
  pen.globalAlpha = 1;
}
