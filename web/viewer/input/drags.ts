import type { Cell } from "taut";
import type { View } from "../draw/camera";
import { clamp } from "../draw/canvas";
import { endRadius } from "../draw/marks";
import type { Brush } from "../state/brushes";
import { moved } from "../state/ends";
import {
  cellOf,
  type End,
  endOffset,
  endPoint,
  endsOf,
  type Point,
  POSITION_STEPS,
  type Scene,
  usesRealPositions,
} from "../state/scene";
import { amend, edit, scene } from "../state/store";
import { camera } from "../state/view";

/** Follows the pointer from one pixel to the next. */
export type Drag = (view: View, from: Point, to: Point) => void;

export function cellAt(view: View, pixel: Point): Cell {
  return cellOf(view.toPlane(pixel));
}

/** The endpoint whose marker is under this pixel, or within `slack` pixels of it. */
export function endAt(view: View, pixel: Point, slack = 0): End | undefined {
  const distance = (end: End) => {
    const { x, y } = endPoint(scene.value, end);
    return Math.hypot(view.x(x) - pixel.x, view.y(y) - pixel.y);
  };
  return endsOf(scene.value)
    .filter((end) => distance(end) <= endRadius(view) + slack)
    .sort((a, b) => distance(a) - distance(b))
    .at(0);
}

/** Gathers a drag's changes into one undo step. */
function oneStep(): (change: Partial<Scene> | undefined) => void {
  let apply = edit;
  return (change) => {
    if (!change) return;
    apply(change);
    apply = amend;
  };
}

export const panDrag: Drag = (view, from, to) => {
  camera.value = view.moved(from, to);
};

export function endDrag(end: End): Drag {
  const apply = oneStep();
  return (view, _, to) => {
    const { x, y } = view.toPlane(to);
    // An endpoint at a corner goes to the nearest one.
    const offset = usesRealPositions(scene.value) ? { x: 0.5, y: 0.5 } : endOffset(scene.value, end);
    const within = (value: number, side: number) => clamp(value + 0.5, 0, side - 1 / POSITION_STEPS);
    apply(moved(end, { x: within(x - offset.x, view.map.width), y: within(y - offset.y, view.map.height) }));
  };
}

export function paintDrag(brush: Brush): Drag {
  const apply = oneStep();
  return (view, from, to) => {
    // The pointer reports only now and then, so fill in the cells between.
    const [a, b] = [cellAt(view, from), cellAt(view, to)];
    const steps = Math.max(1, Math.abs(b.x - a.x), Math.abs(b.y - a.y));
    const cells = Array.from({ length: steps + 1 }, (_, step) => ({
      x: Math.round(a.x + ((b.x - a.x) * step) / steps),
      y: Math.round(a.y + ((b.y - a.y) * step) / steps),
    }));
    apply(brush(cells));
  };
}
