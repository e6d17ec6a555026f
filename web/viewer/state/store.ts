import { batch, computed, signal } from "@preact/signals";
import { clearError, tell } from "./notice";
import { type Contender, needsCenters, NO_EXTRAS, type Scene } from "./scene";
import { identityOf } from "./strokes";
import { structureOf } from "./structure";

const MAX_UNDO_STEPS = 200;
const MAX_UNDO_CELLS = 64e6;

/** It opens as the classic Theta* applet does. The first map replaces this blank one before anything draws. */
export const scene = signal<Scene>({
  ...NO_EXTRAS,
  name: "",
  map: { width: 1, height: 1, costs: Float32Array.of(1) },
  start: { x: 0, y: 0, corner: "nw" },
  goal: { x: 0, y: 0, corner: "nw" },
  vertices: "corners",
  moves: "8",
  weight: 1,
  panes: [{ algorithm: "theta", heuristic: "auto" }],
});

export const mode = computed(() => scene.value.mode);
/** Changes when another map is shown, but not when this one is painted. */
export const mapIdentity = computed(() => identityOf(scene.value.map));

const past = signal<Scene[]>([]);
const future = signal<Scene[]>([]);
export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);

const chosenPane = signal<{ index: number; contender?: Contender }>({ index: 0 });

/** The pane that the inspector and the bottom bar follow: the chosen one wherever it moves, or its successor. */
export const focusedPane = computed(() => {
  const { panes } = scene.value;
  const { index, contender } = chosenPane.value;
  const now = panes.findIndex((pane) => pane === contender);
  return now >= 0 ? now : Math.min(index, panes.length - 1);
});

export function choosePane(index: number): void {
  chosenPane.value = { index, contender: scene.value.panes[index] };
}

function withinUndoLimits(scenes: Scene[]): Scene[] {
  let cells = 0;
  const oldest = scenes.findLastIndex(({ map }, index) => {
    const later = scenes.at(index + 1)?.map;
    if (map.costs !== later?.costs) cells += map.costs.length;
    if (map.structure !== later?.structure)
      cells += structureOf(map).sides.length + structureOf(map).links.length;
    return cells > MAX_UNDO_CELLS;
  });
  return scenes.slice(oldest + 1).slice(-MAX_UNDO_STEPS);
}

/** Changes the scene as part of the latest undo step, as the rest of a drag does. */
export function amend(change: Partial<Scene>): void {
  const next = { ...scene.value, ...change };
  const cause = needsCenters(next);
  if (cause && next.vertices === "corners") {
    next.vertices = "centers";
    tell(
      `${cause} runs between cell centers, so ${next.mode === "search" ? "every pane has" : "the endpoints have"} moved to centers.`,
    );
  }
  scene.value = next;
}

/** Changes the scene in a step that can be undone. */
export function edit(change: Partial<Scene>): void {
  batch(() => {
    past.value = withinUndoLimits([...past.value, scene.value]);
    future.value = [];
    clearError();
    amend(change);
  });
}

function travel(from: typeof past, to: typeof past): void {
  const target = from.value.at(-1);
  if (!target) return;
  batch(() => {
    to.value = [...to.value, scene.value];
    from.value = from.value.slice(0, -1);
    clearError();
    scene.value = target;
  });
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);
