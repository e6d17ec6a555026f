import { useComputed } from "@preact/signals";
import { spanOf } from "../draw/heights";
import { decimal, rounded } from "../format";
import { flood } from "../search/field";
import { mode, scene } from "../state/store";
import { structureOf } from "../state/structure";
import { nextEnd } from "../state/view";
import { CrowdPane, FieldPane, SearchPane, VehiclePane, WalkPane } from "./Pane";

const usePanes = () => useComputed(() => scene.value.panes).value;

const SINGLE_PANES = { field: FieldPane, walk: WalkPane, crowd: CrowdPane, vehicle: VehiclePane };

export function Panes() {
  const panes = usePanes();
  if (mode.value !== "search") {
    const Pane = SINGLE_PANES[mode.value];
    return (
      <div class="panes" data-count="1">
        <Pane />
      </div>
    );
  }
  return (
    <div class="panes" data-count={panes.length}>
      {panes.map((contender, index) => (
        <SearchPane key={index} index={index} contender={contender} isAlone={panes.length === 1} />
      ))}
    </div>
  );
}

function SearchKeys() {
  const panes = usePanes();
  const shows = (...names: string[]) => panes.some(({ algorithm }) => names.includes(algorithm));
  const hasSight = shows("theta", "lazy-theta", "astar-ps");
  const probe = [hasSight && "Sight test", shows("jps") && (hasSight ? "scan" : "Scan")]
    .filter(Boolean)
    .join(", ");
  return (
    <>
      <li class="expanded">Expanded</li>
      <li class="generated">Generated</li>
      <li class="open">Open list</li>
      <li class="path">Path</li>
      {probe && <li class="probe">{probe}</li>}
      {probe && <li class="probe failed">Failed</li>}
      {shows("astar-ps") && <li class="rough">Before smoothing</li>}
    </>
  );
}

function FieldKeys() {
  return (
    <>
      <li class="heat">
        Cost from {rounded(flood.value?.nearest ?? 0)} to {decimal(flood.value?.farthest ?? 0)}
      </li>
      <li class="path">Path from the start</li>
    </>
  );
}

function VehicleKeys() {
  return (
    <>
      <li class="expanded">Moves tried</li>
      <li class="path">Forward</li>
      <li class="probe">Reverse</li>
    </>
  );
}

function WalkKeys() {
  return (
    <>
      <li class="open">Agent</li>
      <li class="path">Plan</li>
      <li class="trail">Walked</li>
    </>
  );
}

function CrowdKeys() {
  return (
    <>
      <li class="open">Agent, in its group’s color</li>
      <li class="buried">Under a wall</li>
    </>
  );
}

const KEYS = { search: SearchKeys, field: FieldKeys, walk: WalkKeys, crowd: CrowdKeys, vehicle: VehicleKeys };

/** Only for what the scene has. */
function SceneKeys() {
  const { map, avoid, stop, extraCosts } = scene.value;
  const { sides, links, wrap, heights } = structureOf(map);
  return (
    <>
      {sides.some(({ passage }) => passage !== "wall") && <li class="lane">One way</li>}
      {links.length > 0 && <li class="link">Link</li>}
      {wrap !== "none" && <li class="seam">Wraps around</li>}
      {heights && <li class="heights">Height from {spanOf(heights).map(rounded).join(" to ")}</li>}
      {avoid.length > 0 && <li class="avoided">Avoided</li>}
      {stop.length > 0 && <li class="stop">Ends a move</li>}
      {extraCosts.length > 0 && <li class="extra">Extra cost</li>}
    </>
  );
}

export function Legend() {
  const Keys = KEYS[mode.value];
  const hasRoom = usePanes().length === 1 || mode.value !== "search";
  return (
    <ul class="legend" aria-label="Legend">
      <Keys />
      <SceneKeys />
      {(hasRoom || nextEnd.value === "goal") && <li class="hint">Right-click sets the {nextEnd}</li>}
    </ul>
  );
}
