import { effect, useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Painter, painters } from "../draw/painter";
import { decimal, pointName } from "../format";
import { onFrame, requestFrame } from "../frames";
import { onPaneKey } from "../input/keyboard";
import { PointerInput } from "../input/pointer";
import { crowd, whyNoCrowd } from "../search/crowd";
import { drive, whyNoDrive } from "../search/drive";
import { flood, pointedPath, whyNoField } from "../search/field";
import { firstPoint, goalName, hasPath, whyNoPath } from "../search/outcome";
import { stateAfter, VertexState } from "../search/playback";
import { runs } from "../search/player";
import { originOf } from "../search/trace";
import { walk, whyStuck } from "../search/walk";
import { linkStart } from "../state/links";
import { isSamePoint } from "../state/plane";
import type { Point } from "../state/scene";
import { isSideTool } from "../state/sides";
import { pointedAt, tool } from "../state/view";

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

function Tooltip({ index, at, children }: { index: number; at: Point; children: ComponentChildren }) {
  const view = painters.get(index)?.view;
  // It would hide the side or the cell that is being aimed at.
  if (!view || isSideTool(tool.value) || linkStart.value) return null;
  const [x, y] = [view.x(at.x, at.floor), view.y(at.y, at.floor)];
  // Toward the middle of the board. The style sheet keeps it inside.
  const style = {
    "--x": x < view.width / 2 ? `${x + 16}px` : `${x - 16}px - 100%`,
    "--y": y < view.height / 2 ? `${y + 12}px` : `${y - 12}px - 100%`,
  };
  return (
    <div class="tooltip" role="tooltip" style={style}>
      <b>{pointName(view.map, at)}</b> {children}
    </div>
  );
}

function VertexTooltip({ index }: { index: number }) {
  const pointer = pointedAt.value;
  const run = runs.value.at(index);
  const vertex = pointer && run?.playback.vertexNear(pointer);
  if (!run || !vertex) return null;
  const parent = originOf(vertex);
  return (
    <Tooltip index={index} at={vertex}>
      {stateAfter(vertex.kind) === VertexState.open ? "open" : "expanded"}
      <div>{`g ${decimal(vertex.g)} · h ${decimal(vertex.h)} · f ${decimal(vertex.f)}`}</div>
      <div>parent {isSamePoint(vertex, parent) ? "none" : pointName(run.scene.map, parent)}</div>
    </Tooltip>
  );
}

function FieldTooltip() {
  const [now, path] = [flood.value, pointedPath.value];
  if (!now || !path) return null;
  return (
    <Tooltip index={0} at={firstPoint(path)}>
      {decimal(path.cost)} to {goalName(now.scene, path)}
    </Tooltip>
  );
}

function Verdict({ index }: { index: number }) {
  const reason = useComputed(() => {
    if (flood.value) return whyNoField(flood.value);
    if (drive.value) return whyNoDrive(drive.value.driver);
    if (walk.value) return whyStuck(walk.value.walker);
    if (crowd.value) return whyNoCrowd(crowd.value.groups);
    const run = runs.value.at(index);
    return run?.result && !hasPath(run.result) ? whyNoPath(run.scene, run.result) : undefined;
  }).value;
  return reason ? <p class="verdict">{reason}</p> : null;
}

/** A pane's map, and what floats over it. */
export function Board({ index, title }: { index: number; title: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => (canvas.current ? mount(canvas.current, index) : undefined), [index]);
  return (
    <div class="board">
      <canvas
        ref={canvas}
        tabIndex={0}
        role="application"
        aria-label={`${title} on the map. Arrows move a cursor, Enter uses the chosen tool, S and G set the endpoints.`}
      />
      <VertexTooltip index={index} />
      <FieldTooltip />
      <Verdict index={index} />
    </div>
  );
}
