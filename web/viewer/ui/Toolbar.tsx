import { useComputed } from "@preact/signals";
import { showWholeMap, zoomBy } from "../input/keyboard";
import { terrainCost, terrainWidth } from "../state/brushes";
import { keysOf } from "../state/catalog";
import { addPane } from "../state/panes";
import { MAX_PANES } from "../state/scene";
import { canRedo, canUndo, edit, mode, redo, scene, undo } from "../state/store";
import { type Tool, tool } from "../state/view";
import { Button, NumberField } from "./controls";

const TOOLS: Record<Tool, string> = {
  walls: "Walls",
  terrain: "Terrain",
  avoid: "Avoid",
  start: "Start",
  goal: "Goal",
  goals: "Add goal",
  pan: "Pan",
};

export function Toolbar() {
  const isFull = useComputed(() => scene.value.panes.length === MAX_PANES).value;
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
      {mode.value === "search" && (
        <Button label="Compare" icon="plus" class="compare" worded disabled={isFull} onClick={addPane} />
      )}
    </div>
  );
}

function TerrainOptions() {
  return (
    <div class="tool-options">
      <label>
        Cost
        <NumberField
          label="Terrain cost"
          value={terrainCost.value}
          min={0.01}
          max={1000}
          step="any"
          onChange={(cost) => (terrainCost.value = cost)}
        />
      </label>
      <label>
        Width
        <NumberField
          label="Brush width"
          value={terrainWidth.value}
          min={1}
          max={32}
          onChange={(width) => (terrainWidth.value = width)}
        />
      </label>
      <small>Below 1 is a road. Begin on the same cost to erase.</small>
    </div>
  );
}

function ListOptions({ list, hint }: { list: "avoid" | "otherGoals"; hint: string }) {
  return (
    <div class="tool-options">
      <button
        type="button"
        class="outlined"
        disabled={scene.value[list].length === 0}
        onClick={() => edit({ [list]: [] })}
      >
        Clear
      </button>
      <small>{hint}</small>
    </div>
  );
}

/** The chosen tool's own settings, if it has any. */
export function ToolOptions() {
  switch (tool.value) {
    case "terrain":
      return <TerrainOptions />;
    case "avoid":
      return (
        <ListOptions
          list="avoid"
          hint="Blocks cells for this query only, as other units would. The map stays as it is."
        />
      );
    case "goals":
      return (
        <ListOptions list="otherGoals" hint="Adds a goal, or removes one. One search finds the cheapest." />
      );
    default:
      return null;
  }
}
