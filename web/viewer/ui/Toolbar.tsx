import { signal, useComputed } from "@preact/signals";
import { showWholeMap, zoomBy } from "../input/keyboard";
import { keysOf } from "../state/catalog";
import { addPane } from "../state/panes";
import { MAX_PANES } from "../state/scene";
import { canRedo, canUndo, mode, redo, scene, undo } from "../state/store";
import { type Tool, tool } from "../state/view";
import { Button, Select } from "./controls";
import { Icon } from "./Icon";

/** These share the first button, and a menu beside it chooses among them. */
const BUILDING_TOOLS = { walls: "Walls", thinWalls: "Thin walls", oneWay: "One-way", links: "Links" };
const buildingTool = signal<keyof typeof BUILDING_TOOLS>("walls");

const OTHER_TOOLS = {
  terrain: "Terrain",
  avoid: "Avoid",
  start: "Start",
  goal: "Goal",
  goals: "Add goal",
  pan: "Pan",
};

function ToolButton({ name, label }: { name: Tool; label: string }) {
  return (
    <Button
      label={label}
      icon={name}
      worded
      pressed={tool.value === name}
      onClick={() => (tool.value = name)}
    />
  );
}

export function Toolbar() {
  const isFull = useComputed(() => scene.value.panes.length === MAX_PANES).value;
  return (
    <div class="toolbar">
      <div class="tools" role="group" aria-label="Tool">
        <ToolButton name={buildingTool.value} label={BUILDING_TOOLS[buildingTool.value]} />
        <span class="menu" title="Walls, thin walls, one-way sides or links">
          <Icon name="down" />
          <Select
            label="What to build"
            value={buildingTool.value}
            choices={BUILDING_TOOLS}
            onChange={(chosen) => (tool.value = buildingTool.value = chosen)}
          />
        </span>
        {keysOf(OTHER_TOOLS).map((name) => (
          <ToolButton key={name} name={name} label={OTHER_TOOLS[name]} />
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
