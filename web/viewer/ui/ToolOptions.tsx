import { terrainCost, terrainWidth } from "../state/brushes";
import { changeLink, chosenLink, removeLink } from "../state/links";
import { edit, mode, scene } from "../state/store";
import { tool } from "../state/view";
import { Check, NumberField } from "./controls";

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

function Hint({ text }: { text: string }) {
  return (
    <div class="tool-options">
      <small>{text}</small>
    </div>
  );
}

/** It is there before a link is chosen, so that the map does not move under the pointer. */
function LinkOptions() {
  const link = chosenLink.value;
  return (
    <div class="tool-options">
      <fieldset class="link-options" aria-label="Chosen link" disabled={!link}>
        <label>
          Cost
          <NumberField
            label="Link cost"
            value={link?.cost ?? 1}
            min={0}
            max={1e9}
            step="any"
            onChange={(cost) => changeLink({ cost })}
          />
        </label>
        <Check
          label="One way"
          checked={link?.oneWay ?? false}
          onChange={(oneWay) => changeLink({ oneWay })}
        />
        <Check label="On" checked={link?.enabled ?? true} onChange={(enabled) => changeLink({ enabled })} />
        <button type="button" class="outlined" onClick={removeLink}>
          Remove
        </button>
      </fieldset>
      <small>Drag from cell to cell, or click both. Click an end to change its link.</small>
    </div>
  );
}

/** The chosen tool's own settings, if it has any. */
export function ToolOptions() {
  switch (tool.value) {
    case "thinWalls":
      return <Hint text="Click a side of a cell, or drag along the lines. Begin on a thin wall to erase." />;
    case "oneWay":
      return (
        <Hint text="Drag the way that the traffic goes, or click just inside the side to leave by. Do it again to erase." />
      );
    case "links":
      return <LinkOptions />;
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
        <ListOptions
          list="otherGoals"
          hint={`Adds a goal, or removes one. ${mode.value === "crowd" ? "Each has a group." : "One search finds the cheapest."}`}
        />
      );
    default:
      return null;
  }
}
