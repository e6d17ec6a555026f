import type { View } from "../draw/camera";
import type { Painter } from "../draw/painter";
import { BRUSHES } from "../state/brushes";
import { placeEnd, removeGoal } from "../state/ends";
import { dropChoice } from "../state/links";
import { contains, distance } from "../state/plane";
import type { Point } from "../state/scene";
import { applyTool } from "../state/tools";
import { camera, nextEnd, pointedAt, tool } from "../state/view";
import {
  cellAt,
  type Drag,
  dropLink,
  endAt,
  endDrag,
  grabAt,
  linkDrag,
  paintDrag,
  panDrag,
  sideDrag,
} from "./drags";

const MOUSE_SLACK_PIXELS = 3;
const FINGER_SLACK_PIXELS = 10;
const WHEEL_PIXELS_PER_LINE = 32;
const WHEEL_PIXELS_TO_DOUBLE = 300;

/** A press is a click until it has moved further than its slack, and a drag from then on. */
interface Press {
  at: Point;
  slack: number;
  click?: () => void;
  drag: Drag;
  /** What the end of the drag does. */
  drop?: (view: View, pixel: Point) => void;
}

const between = (a: Point, b: Point) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** Mouse, pen and touch on one pane. */
export class PointerInput {
  private readonly down = new Map<number, Point>();
  private press: Press | undefined;

  constructor(private readonly painter: Painter) {}

  listen(signal: AbortSignal): void {
    const { canvas } = this.painter;
    canvas.addEventListener("pointerdown", (event) => this.begin(event), { signal });
    canvas.addEventListener("pointermove", (event) => this.move(event), { signal });
    canvas.addEventListener("pointerup", (event) => this.end(event), { signal });
    canvas.addEventListener("pointercancel", (event) => this.end(event), { signal });
    canvas.addEventListener("pointerleave", (event) => this.leave(event), { signal });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    canvas.addEventListener("wheel", (event) => this.zoom(event), { signal, passive: false });
  }

  private pixelOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.painter.canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  private pointAt(pixel: Point): void {
    pointedAt.value = { ...this.painter.view.toPlane(pixel), byKeyboard: false };
  }

  private pressOf(event: PointerEvent, at: Point): Press {
    const { view } = this.painter;
    const cell = cellAt(view, at);
    const point = view.toPlane(at);
    const slack = event.pointerType === "touch" ? FINGER_SLACK_PIXELS : MOUSE_SLACK_PIXELS;
    // Control and click is a Mac's right click.
    if (event.button === 2 || event.ctrlKey) {
      const click = () => {
        if (!contains(view.map, cell)) return;
        placeEnd(nextEnd.value, point);
        nextEnd.value = nextEnd.value === "start" ? "goal" : "start";
      };
      return { at, slack: FINGER_SLACK_PIXELS, click, drag: panDrag };
    }
    if (event.button === 1 || event.shiftKey) return { at, slack: 0, drag: panDrag };

    const grabbed = endAt(view, at, slack);
    const grab = grabAt(view, at, slack);
    const press = (click: () => void, drag: Drag) => ({ at, slack, click, drag: grab ?? drag });
    // Where a short drag would do nothing, it counts as a click.
    const roomySlack = Math.max(slack, view.scale / 3);
    const chosen = tool.value;
    switch (chosen) {
      case "pan":
        return press(() => this.pointAt(at), panDrag);
      case "start":
      case "goal":
        return press(() => applyTool(chosen, point), endDrag(chosen));
      case "goals":
        return press(
          () =>
            grabbed === undefined || grabbed === "start" ? applyTool(chosen, point) : removeGoal(grabbed),
          panDrag,
        );
      case "thinWalls":
      case "oneWay":
        return { ...press(() => applyTool(chosen, point), sideDrag(chosen)), slack: roomySlack };
      case "links":
        return {
          ...press(() => applyTool(chosen, point), linkDrag(cell)),
          slack: roomySlack,
          ...(!grab && { drop: dropLink }),
        };
      default:
        return press(() => applyTool(chosen, point), paintDrag(BRUSHES[chosen](cell)));
    }
  }

  private begin(event: PointerEvent): void {
    const at = this.pixelOf(event);
    this.painter.canvas.setPointerCapture(event.pointerId);
    this.down.set(event.pointerId, at);
    // A second finger takes over from a link that the first was dragging.
    if (this.press?.drop && !this.press.click) dropChoice();
    this.press = this.down.size === 1 ? this.pressOf(event, at) : undefined;
    if (event.pointerType === "touch") pointedAt.value = undefined;
  }

  private move(event: PointerEvent): void {
    const { press, down } = this;
    const { view, canvas } = this.painter;
    const to = this.pixelOf(event);
    const from = down.get(event.pointerId);
    if (!from) {
      this.pointAt(to);
      canvas.style.cursor = grabAt(view, to, MOUSE_SLACK_PIXELS) || tool.value === "pan" ? "grab" : "";
      return;
    }
    down.set(event.pointerId, to);
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const factor = distance(to, other) / Math.max(1, distance(from, other));
      camera.value = view.moved(between(from, other), between(to, other), factor);
    } else if (press && (!press.click || distance(press.at, to) > press.slack)) {
      pointedAt.value = undefined;
      press.drag(view, press.at, to);
      this.press = { ...press, at: to, click: undefined };
    }
  }

  private end(event: PointerEvent): void {
    const { press } = this;
    if (event.type === "pointerup" && press?.click) press.click();
    else if (event.type === "pointerup") press?.drop?.(this.painter.view, press.at);
    this.press = undefined;
    this.down.delete(event.pointerId);
  }

  private leave(event: PointerEvent): void {
    if (event.pointerType !== "touch") pointedAt.value = undefined;
  }

  private zoom(event: WheelEvent): void {
    event.preventDefault();
    const at = this.pixelOf(event);
    const pixels =
      event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_PIXELS_PER_LINE);
    // A pinch on a touchpad arrives as a wheel with Control held, in much smaller steps.
    const doublings = (-pixels * (event.ctrlKey ? 4 : 1)) / WHEEL_PIXELS_TO_DOUBLE;
    camera.value = this.painter.view.moved(at, at, 2 ** doublings);
  }
}
