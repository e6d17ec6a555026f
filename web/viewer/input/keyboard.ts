import type { Cell } from "taut";
import { WHOLE_MAP } from "../draw/camera";
import { type Painter, painters } from "../draw/painter";
import { restartCrowd, stepCrowd, toggleCrowd } from "../search/crowd";
import { restartDrive, toggleDriving } from "../search/drive";
import { goTo, immediate, step, togglePlaying } from "../search/player";
import { restartWalk, toggleWalking } from "../search/walk";
import { placeEnd } from "../state/ends";
import { dropChoice, removeLink } from "../state/links";
import { cellOf, centerOf, clampCell, outlineOf, shifted } from "../state/plane";
import type { Point, Scene } from "../state/scene";
import { isSideTool } from "../state/sides";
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

const FLOOR_KEYS: Partial<Record<string, number>> = { PageUp: 1, PageDown: -1 };

/** Which side of its cell the cursor points at, for the tools that act on sides. It counts clockwise. */
let cursorSide = 0;

function cursorIn(cell: Cell): Point {
  const { map } = scene.value;
  const outline = outlineOf(map);
  // For the other tools, it is nearest to the cell's north-west corner.
  const way = isSideTool(tool.value) ? outline[cursorSide % outline.length].normal : { x: -0.2, y: -0.2 };
  return shifted(centerOf(map, cell), way, 0.25);
}

function moveCursor({ view }: Painter, to: Cell): void {
  const cursor = cursorIn(clampCell(view.map, to));
  pointedAt.value = { ...cursor, byKeyboard: true };
  const pixel = view.toPixel(cursor);
  if (pixel.x < 0 || pixel.y < 0 || pixel.x > view.width || pixel.y > view.height) {
    camera.value = view.moved(pixel, { x: view.width / 2, y: view.height / 2 });
  }
}

/** The keys of a pane that has the focus. */
export function onPaneKey(event: KeyboardEvent, painter: Painter): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { map, start } = scene.value;
  const cell = clampCell(map, pointedAt.value ? cellOf(map, pointedAt.value) : start);
  const [arrow, climb] = [ARROWS[event.key], FLOOR_KEYS[event.key]];
  const stride = event.shiftKey ? STRIDE_WITH_SHIFT : 1;
  const key = event.key.toLowerCase();
  if (arrow) moveCursor(painter, shifted(cell, arrow, stride));
  else if (climb && map.structure) moveCursor(painter, { ...cell, floor: (cell.floor ?? 0) + climb });
  else if (key === "r") {
    cursorSide++;
    moveCursor(painter, cell);
  } else if (key === "escape") pointedAt.value = undefined;
  else if (!["enter", "s", "g"].includes(key)) return;
  else if (!pointedAt.value) moveCursor(painter, cell);
  else if (key !== "enter") placeEnd(key === "s" ? "start" : "goal", centerOf(map, cell));
  else if (tool.value !== "pan")
    applyTool(tool.value, isSideTool(tool.value) ? pointedAt.value : centerOf(map, cell));
  event.preventDefault();
}

type Shortcuts = Partial<Record<string, () => void>>;

const toggleImmediate = () => (immediate.value = !immediate.value);

const PLAYBACK_KEYS: Record<Scene["mode"], Shortcuts> = {
  search: {
    " ": togglePlaying,
    ".": () => step(1),
    ",": () => step(-1),
    "[": () => goTo(0),
    "]": () => goTo(Infinity),
    i: toggleImmediate,
  },
  // Nothing plays, but Space must not repeat the last click here either.
  field: { " ": () => undefined },
  vehicle: { " ": toggleDriving, "[": restartDrive, i: toggleImmediate },
  walk: { " ": toggleWalking, "[": restartWalk },
  crowd: { " ": toggleCrowd, ".": stepCrowd, "[": restartCrowd },
};

const COMMON_KEYS: Shortcuts = {
  "+": () => zoomBy(1),
  "=": () => zoomBy(1),
  "-": () => zoomBy(-1),
  "0": showWholeMap,
  delete: removeLink,
  backspace: removeLink,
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
  return belongsToControl || event.altKey ? undefined : (PLAYBACK_KEYS[mode.value][key] ?? COMMON_KEYS[key]);
}

function onPageKey(event: KeyboardEvent): void {
  if (event.key === "Tab") clicked = undefined;
  if (event.key === "Escape") dropChoice();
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
