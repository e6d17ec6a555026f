import { point } from "../format";
import { CORNERS, MOVES } from "../state/catalog";
import { type End, ENDS, MAX_WEIGHT, needsCenters } from "../state/scene";
import { edit, scene } from "../state/store";
import { NumberField, Radios, Section, Select } from "./controls";

const END_TITLES: Record<End, string> = { start: "Start", goal: "Goal" };

function EndSettings({ end }: { end: End }) {
  const { [end]: endpoint, vertices } = scene.value;
  const cell = <span data-testid={`${end}-cell`}>cell {point(endpoint.x, endpoint.y)}</span>;
  return (
    <Section title={END_TITLES[end]} aside={cell}>
      <Radios
        class="corners"
        label={`${END_TITLES[end]} corner`}
        value={endpoint.corner}
        choices={CORNERS}
        disabled={vertices === "centers"}
        onChange={(corner) => edit({ [end]: { ...endpoint, corner } })}
      />
    </Section>
  );
}

export function SearchSettings() {
  const { vertices, moves, weight } = scene.value;
  const cause = needsCenters(scene.value);
  return (
    <>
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
            choices={MOVES}
            onChange={(chosen) => edit({ moves: chosen })}
          />
          <span title="Multiplies the heuristic">Weight</span>
          <NumberField
            label="Weight"
            value={weight}
            min={1}
            max={MAX_WEIGHT}
            step="any"
            onChange={(chosen) => edit({ weight: chosen })}
          />
        </div>
      </Section>
      {ENDS.map((end) => (
        <EndSettings key={end} end={end} />
      ))}
    </>
  );
}
