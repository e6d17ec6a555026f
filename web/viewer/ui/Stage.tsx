import { useComputed } from "@preact/signals";
import { showWholeMap, zoomBy } from "../input/keyboard";
import { keysOf } from "../state/catalog";
import { addPane } from "../state/edits";
import { MAX_PANES } from "../state/scene";
import { canRedo, canUndo, redo, scene, undo } from "../state/store";
import { nextEnd, type Tool, tool } from "../state/view";
import { Button } from "./controls";
import { Pane } from "./Pane";

const TOOLS: Record<Tool, string> = { walls: "Walls", start: "Start", goal: "Goal", pan: "Pan" };

const usePanes = () => useComputed(() => scene.value.panes).value;

export function Toolbar() {
  const isFull = usePanes().length === MAX_PANES;
  return (
    <div class="toolbar">
      <div class="tools" role="group" aria-label="Tool">
        {keysOf(TOOLS).map((name) => (
          <Button
            key={name}
            label={TOOLS[name]}
            icon={name}
            worded
            pressed={tool.value === name}
            onClick={() => (tool.value = name)}
          />
        ))}
      </div>
      <Button label="Undo" icon="undo" disabled={!canUndo.value} onClick={undo} />
      <Button label="Redo" icon="redo" disabled={!canRedo.value} onClick={redo} />
      <hr />
      <Button label="Zoom out" icon="minus" class="roomy" onClick={() => zoomBy(-1)} />
      <Button label="Zoom in" icon="plus" class="roomy" onClick={() => zoomBy(1)} />
      <Button label="Whole map" icon="fit" onClick={showWholeMap} />
      <Button label="Compare" icon="plus" class="compare" worded disabled={isFull} onClick={addPane} />
    </div>
  );
}

export function Panes() {
  const panes = usePanes();
  return (
    <div class="panes" data-count={panes.length}>
      {panes.map((contender, index) => (
        <Pane key={index} index={index} contender={contender} isAlone={panes.length === 1} />
      ))}
    </div>
  );
}

export function Legend() {
  const panes = usePanes();
  const shows = (...names: string[]) => panes.some(({ algorithm }) => names.includes(algorithm));
  const hasSight = shows("theta", "lazy-theta", "astar-ps");
  const probe = [hasSight && "Sight test", shows("jps") && (hasSight ? "scan" : "Scan")]
    .filter(Boolean)
    .join(", ");
  return (
    <ul class="legend" aria-label="Legend">
      <li class="expanded">Expanded</li>
      <li class="generated">Generated</li>
      <li class="open">Open list</li>
      <li class="path">Path</li>
      {probe && <li class="probe">{probe}</li>}
      {probe && <li class="probe failed">Failed</li>}
      {shows("astar-ps") && <li class="rough">Before smoothing</li>}
      {(panes.length === 1 || nextEnd.value === "goal") && (
        <li class="hint">Right-click sets the {nextEnd}</li>
      )}
    </ul>
  );
}
