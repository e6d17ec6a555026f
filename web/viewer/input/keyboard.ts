import type { Cell } from "taut";
import { WHOLE_MAP } from "../draw/camera";
import { type Painter, painters } from "../draw/painter";
import { goTo, immediate, step, togglePlaying } from "../search/player";
import { restartWalk, toggleWalking } from "../search/walk";
import { placeEnd } from "../state/ends";
import { clampCell, type Point, type Scene } from "../state/scene";
import { focusedPane, mode, redo, scene, undo } from "../state/store";
import { applyTool } from "../state/tools";
import { camera, pointedAt, tool } from "../state/view";
import { commitTyping } from "./typing";

const ZOOM_STEP = 1.5;
const STRIDE_WITH_SHIFT = 10;

export function zoomBy(steps: number): void {
  camera.value = painters.get(focusedPane.value)?.view.zoomed(ZOOM_STEP ** steps) ?? WHOLE_MAP;
}

export function showWholeMap(): void {
  camera.value = WHOLE_MAP;
}

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function moveCursor({ view }: Painter, to: Point): void {
  const cell = clampCell(view.map, to);
  // Inside the cell, and nearest to its north-west corner.
  const cursor = { x: cell.x + 0.45, y: cell.y + 0.45 };
  pointedAt.value = { ...cursor, byKeyboard: true };
  const pixel = { x: view.x(cursor.x), y: view.y(cursor.y) };
  if (pixel.x < 0 || pixel.y < 0 || pixel.x > view.width || pixel.y > view.height) {
    camera.value = view.moved(pixel, { x: view.width / 2, y: view.height / 2 });
  }
}

const centerOf = ({ x, y }: Cell) => ({ x: x + 0.5, y: y + 0.5 });

/** The keys of a pane that has the focus. */
export function onPaneKey(event: KeyboardEvent, painter: Painter): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { map, start } = scene.value;
  const cell = clampCell(map, pointedAt.value ?? start);
  const arrow = ARROWS[event.key];
  const stride = event.shiftKey ? STRIDE_WITH_SHIFT : 1;
  const key = event.key.toLowerCase();
  if (arrow) moveCursor(painter, { x: cell.x + arrow.x * stride, y: cell.y + arrow.y * stride });
  else if (key === "escape") pointedAt.value = undefined;
  else if (!["enter", "s", "g"].includes(key)) return;
  else if (!pointedAt.value) moveCursor(painter, cell);
  else if (key !== "enter") placeEnd(key === "s" ? "start" : "goal", centerOf(cell));
  else if (tool.value !== "pan") applyTool(tool.value, centerOf(cell));
  event.preventDefault();
}

type Shortcuts = Partial<Record<string, () => void>>;

const PLAYBACK_KEYS: Record<Scene["mode"], Shortcuts> = {
  search: {
    " ": togglePlaying,
    ".": () => step(1),
    ",": () => step(-1),
    "[": () => goTo(0),
    "]": () => goTo(Infinity),
    i: () => (immediate.value = !immediate.value),
  },
  // Nothing plays, but Space must not repeat the last click here either.
  field: { " ": () => undefined },
  walk: { " ": toggleWalking, "[": restartWalk },
};

const VIEW_KEYS: Shortcuts = {
  "+": () => zoomBy(1),
  "=": () => zoomBy(1),
  "-": () => zoomBy(-1),
  "0": showWholeMap,
};

const CONTROLS = "button, select, summary, input:not([type=range])";

/** The control that has the focus only because it was clicked. Space is then meant for playback. */
let clicked: Element | undefined;

function actionOf(event: KeyboardEvent): (() => void) | undefined {
  const key = event.key.toLowerCase();
  const isIn = (selector: string) =>
    event.target instanceof Element && event.target.closest(selector) !== null;
  if (isIn("input[type=number], dialog")) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return event.shiftKey ? redo : undo;
    return key === "y" ? redo : undefined;
  }
  const belongsToControl =
    key === " " ? isIn(CONTROLS) && !clicked?.contains(event.target as Node) : isIn("select");
  return belongsToControl || event.altKey ? undefined : (PLAYBACK_KEYS[mode.value][key] ?? VIEW_KEYS[key]);
}

function onPageKey(event: KeyboardEvent): void {
  if (event.key === "Tab") clicked = undefined;
  const action = actionOf(event);
  if (!action) return;
  event.preventDefault();
  // Some browsers press a focused control when Space comes up, whatever became of its going down.
  if (event.key === " " && clicked?.contains(event.target as Node)) (event.target as HTMLElement).blur();
  action();
}

function onPagePress({ target }: PointerEvent): void {
  const pressed = target as Element;
  clicked = pressed.closest("label") ?? pressed.closest(CONTROLS) ?? undefined;
  // The browser would take the focus from a typed number only after the press has been handled, or never.
  if (document.activeElement !== pressed) commitTyping();
}

/** The keys that work anywhere on the page, and the focus that they depend on. */
export function listenToPage(): void {
  addEventListener("keydown", onPageKey);
  addEventListener("pointerdown", onPagePress, { capture: true });
}
