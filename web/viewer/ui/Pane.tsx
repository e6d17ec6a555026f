import { useComputed } from "@preact/signals";
import { defaultHeuristic } from "taut";
import { flood } from "../search/field";
import { carPark } from "../state/car-park";
import { ALGORITHMS, CROWD, FIELD, HEURISTICS, keysOf, usesHeuristic, VEHICLE, WALK } from "../state/catalog";
import { changePane, removePane } from "../state/panes";
import { type Contender, RANGES } from "../state/scene";
import { choosePane, edit, focusedPane, scene } from "../state/store";
import { isHex } from "../state/structure";
import { Board } from "./Board";
import { Button, Check, NumberField, Select } from "./controls";
import { Immediate } from "./Transport";

const TITLES = Object.fromEntries(keysOf(ALGORITHMS).map((name) => [name, ALGORITHMS[name].title])) as Record<
  Contender["algorithm"],
  string
>;

export function SearchPane({
  index,
  contender,
  isAlone,
}: {
  index: number;
  contender: Contender;
  isAlone: boolean;
}) {
  const { algorithm, heuristic } = contender;
  const { title } = ALGORITHMS[algorithm];
  const guided = usesHeuristic(algorithm);
  const moves = useComputed(() => (isHex(scene.value.map) ? "6" : scene.value.moves)).value;
  const chosenByLibrary = defaultHeuristic({ algorithm, moves });
  const usual = moves === "6" && chosenByLibrary === "octile" ? "Hex steps" : HEURISTICS[chosenByLibrary];
  const choose = ({ target }: Event) => {
    if (!(target as Element).closest(".remove")) choosePane(index);
  };
  return (
    <section
      class={!isAlone && focusedPane.value === index ? "pane focused" : "pane"}
      aria-label={`Pane ${index + 1}`}
      onFocusIn={choose}
      onPointerDown={choose}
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
        {!isAlone && (
          <Button label="Remove pane" icon="close" class="remove" onClick={() => removePane(index)} />
        )}
      </div>
      <Board index={index} title={title} />
    </section>
  );
}

export function FieldPane() {
  const { limit } = scene.value;
  // Half way, so that the limit shows at once.
  const firstLimit = () => Math.min(Math.ceil((flood.value?.farthest ?? 0) / 2), RANGES.limit.max);
  return (
    <section class="pane" aria-label={FIELD.title}>
      <div class="pane-bar titled">
        <b>{FIELD.title}</b>
        <Check
          label="Any angle"
          title="Measure costs in the plane, not along grid moves"
          checked={scene.value.smoothed}
          onChange={(smoothed) => edit({ smoothed })}
        />
        <Check
          label="Limit"
          title="Reach only the cells up to a cost"
          checked={limit !== null}
          onChange={(isOn) => edit({ limit: isOn ? firstLimit() : null })}
        />
        {limit !== null && (
          <NumberField
            label="Greatest cost"
            value={limit}
            {...RANGES.limit}
            onChange={(cost) => edit({ limit: cost })}
          />
        )}
      </div>
      <Board index={0} title={FIELD.title} />
    </section>
  );
}

export function VehiclePane() {
  return (
    <section class="pane" aria-label={VEHICLE.title}>
      <div class="pane-bar titled">
        <b>{VEHICLE.title}</b>
        <Immediate />
        <button
          type="button"
          class="outlined small"
          title="A ready-made map with a car"
          onClick={() => edit(carPark())}
        >
          Car park
        </button>
      </div>
      <Board index={0} title={VEHICLE.title} />
    </section>
  );
}

export function WalkPane() {
  return (
    <section class="pane" aria-label={WALK.title}>
      <div class="pane-bar titled">
        <b>{WALK.title}</b>
        <Check
          label="Any angle"
          title="Smooth each plan"
          checked={scene.value.smoothed}
          onChange={(smoothed) => edit({ smoothed })}
        />
      </div>
      <Board index={0} title={WALK.title} />
    </section>
  );
}

export function CrowdPane() {
  const { agents, patrol } = scene.value;
  return (
    <section class="pane" aria-label={CROWD.title}>
      <div class="pane-bar titled">
        <b>{CROWD.title}</b>
        <label>
          Agents
          <NumberField
            label="Agents"
            value={agents}
            {...RANGES.agents}
            onChange={(typed) => edit({ agents: typed })}
          />
        </label>
        <Check
          label="Patrol"
          title="Once the groups have gathered, each goes on to the next endpoint"
          checked={patrol}
          onChange={(isOn) => edit({ patrol: isOn })}
        />
      </div>
      <Board index={0} title={CROWD.title} />
    </section>
  );
}
