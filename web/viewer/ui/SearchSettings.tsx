import { cellName } from "../format";
import { CORNERS, MOVES } from "../state/catalog";
import { endPoint, needsCenters, type Scene, usesRealPositions } from "../state/scene";
import { edit, mode, scene } from "../state/store";
import { isHex } from "../state/structure";
import { AgentSettings, EndpointSettings } from "./AgentSettings";
import { Radios, Section, Select } from "./controls";
import { NumberSetting } from "./NumberSetting";
import { VehicleSettings, YawSetting } from "./VehicleSettings";

const END_TITLES = { start: "Start", goal: "Goal" };

function EndSettings({ end }: { end: keyof typeof END_TITLES }) {
  const { [end]: endpoint, vertices } = scene.value;
  const realPositions = usesRealPositions(scene.value);
  const at = realPositions ? endPoint(scene.value, end) : endpoint;
  const place = (
    <span
      data-testid={`${end}-cell`}
    >{`${realPositions ? "at" : "cell"} ${cellName(scene.value.map, at)}`}</span>
  );
  return (
    <Section title={END_TITLES[end]} aside={place}>
      {vertices === "corners" && !realPositions && (
        <Radios
          class="corners"
          label={`${END_TITLES[end]} corner`}
          value={endpoint.corner}
          choices={CORNERS}
          onChange={(corner) => edit({ [end]: { ...endpoint, corner } })}
        />
      )}
      {mode.value === "vehicle" && <YawSetting end={end} />}
    </Section>
  );
}

/** Moves that were chosen on squares stay in the list, and the library says that hexes do not have them. */
function hexMoves(chosen: Scene["moves"]): typeof MOVES {
  return { [chosen]: MOVES[chosen], "8": "6 neighbors" } as typeof MOVES;
}

function RuleSettings() {
  const { vertices, moves } = scene.value;
  const cause = needsCenters(scene.value);
  return (
    <Section title="Rules">
      <div class="fields">
        <span>Vertices</span>
        <Radios
          class="segmented"
          label="Vertices"
          value={vertices}
          choices={{ corners: "Corners", centers: "Centers" }}
          disabled={cause !== undefined}
          onChange={(chosen) => edit({ vertices: chosen })}
        />
        {cause && <small>{cause} needs centers.</small>}
        <span title="Any-angle algorithms are not bound to these moves">Grid moves</span>
        <Select
          label="Grid moves"
          value={moves}
          choices={isHex(scene.value.map) ? hexMoves(moves) : MOVES}
          onChange={(chosen) => edit({ moves: chosen })}
        />
        {mode.value === "search" && (
          <NumberSetting name="weight" label="Weight" title="Multiplies the heuristic" />
        )}
      </div>
    </Section>
  );
}

export function SearchSettings() {
  return (
    <>
      {mode.value === "vehicle" ? <VehicleSettings /> : <RuleSettings />}
      <AgentSettings />
      {mode.value !== "crowd" && <EndpointSettings />}
      <EndSettings end="start" />
      <EndSettings end="goal" />
    </>
  );
}
