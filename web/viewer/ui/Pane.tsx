import { effect, useComputed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Painter, painters } from "../draw/painter";
import { decimal, point } from "../format";
import { onFrame, requestFrame } from "../frames";
import { onPaneKey } from "../input/keyboard";
import { PointerInput } from "../input/pointer";
import { hasPath, whyNoPath } from "../search/narration";
import { stateAfter, VertexState } from "../search/playback";
import { runs } from "../search/player";
import { ALGORITHMS, defaultHeuristic, HEURISTICS, keysOf } from "../state/catalog";
import { changePane, removePane } from "../state/edits";
import type { Contender } from "../state/scene";
import { chosenPane, focusedPane, scene } from "../state/store";
import { pointedAt } from "../state/view";
import { Button, Select } from "./controls";

const TITLES = Object.fromEntries(keysOf(ALGORITHMS).map((name) => [name, ALGORITHMS[name].title])) as Record<
  Contender["algorithm"],
  string
>;

/** Connects a canvas to its painter and its input, and returns the function that disconnects it. */
function mount(canvas: HTMLCanvasElement, index: number): () => void {
  const painter = new Painter(canvas, index);
  const listening = new AbortController();
  const sizing = new ResizeObserver(([{ contentRect }]) => {
    painter.width = contentRect.width;
    painter.height = contentRect.height;
    requestFrame();
  });
  const stopPainting = onFrame(() => painter.paint());
  const stopWatching = effect(() => {
    Painter.dependencies();
    requestFrame();
  });
  painters.set(index, painter);
  sizing.observe(canvas);
  new PointerInput(painter).listen(listening.signal);
  canvas.addEventListener("keydown", (event) => onPaneKey(event, painter), { signal: listening.signal });
  return () => {
    painters.delete(index);
    sizing.disconnect();
    listening.abort();
    stopPainting();
    stopWatching();
  };
}

function Tooltip({ index }: { index: number }) {
  const pointer = pointedAt.value;
  const vertex = pointer && runs.value.at(index)?.playback.vertexNear(pointer);
  const view = vertex && painters.get(index)?.view;
  if (!vertex || !view) return null;
  const [x, y] = [view.x(vertex.x), view.y(vertex.y)];
  const style = {
    ...(x < view.width / 2 ? { left: x + 16 } : { right: view.width - x + 16 }),
    ...(y < view.height / 2 ? { top: y + 12 } : { bottom: view.height - y + 12 }),
  };
  const isRoot = vertex.x === vertex.fromX && vertex.y === vertex.fromY;
  return (
    <div class="tooltip" role="tooltip" style={style}>
      <b>{point(vertex.x, vertex.y)}</b> {stateAfter(vertex.kind) === VertexState.open ? "open" : "expanded"}
      <div>{`g ${decimal(vertex.g)} · h ${decimal(vertex.h)} · f ${decimal(vertex.f)}`}</div>
      <div>parent {isRoot ? "none" : point(vertex.fromX, vertex.fromY)}</div>
    </div>
  );
}

function Verdict({ index }: { index: number }) {
  const reason = useComputed(() => {
    const run = runs.value.at(index);
    return run?.result && !hasPath(run.result) ? whyNoPath(run, run.result) : undefined;
  }).value;
  return reason ? <p class="verdict">{reason}</p> : null;
}

export function Pane({
  index,
  contender,
  isAlone,
}: {
  index: number;
  contender: Contender;
  isAlone: boolean;
}) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => (canvas.current ? mount(canvas.current, index) : undefined), [index]);
  const { algorithm, heuristic } = contender;
  const { title, guided } = ALGORITHMS[algorithm];
  const moves = useComputed(() => scene.value.moves).value;
  const usual = HEURISTICS[defaultHeuristic(algorithm, moves)];
  return (
    <section
      class={!isAlone && focusedPane.value === index ? "pane focused" : "pane"}
      aria-label={`Pane ${index + 1}`}
      onFocusIn={() => (chosenPane.value = index)}
      onPointerDown={() => (chosenPane.value = index)}
    >
      <div class="pane-bar">
        <Select
          class="algorithm"
          label="Algorithm"
          value={algorithm}
          choices={TITLES}
          onChange={(chosen) => changePane(index, { algorithm: chosen })}
        />
        <Select
          class="heuristic"
          label="Heuristic"
          value={guided ? heuristic : "auto"}
          choices={{ ...HEURISTICS, auto: guided ? `${usual} (default)` : "No heuristic" }}
          disabled={!guided}
          onChange={(chosen) => changePane(index, { heuristic: chosen })}
        />
        {!isAlone && <Button label="Remove pane" icon="close" onClick={() => removePane(index)} />}
      </div>
      <div class="board">
        <canvas
          ref={canvas}
          tabIndex={0}
          role="application"
          aria-label={`${title} on the map. Arrows move a cursor, Enter toggles its cell, S and G set the endpoints.`}
        />
        <Tooltip index={index} />
        <Verdict index={index} />
      </div>
    </section>
  );
}
