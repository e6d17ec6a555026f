import { counted } from "../format";
import { HEADINGS, PAYS, TIES } from "../state/catalog";
import { movementOptions, PLAIN_MOVEMENT } from "../state/movement";
import { RANGES, type Scene } from "../state/scene";
import { edit, scene } from "../state/store";
import { NumberField, Select } from "./controls";
import { NumberSetting } from "./NumberSetting";

const DIAGONALS = {
  [PLAIN_MOVEMENT.diagonal]: "√2, its true length",
  "1.0": "1",
  "1.5": "1.5",
  "2.0": "2",
  alternating: "1 and 2 by turns",
};

export function rulesInUse(now: Scene): (string | false)[] {
  const words = (name: string) => name.replaceAll(/[A-Z]/g, " $&").toLowerCase();
  return [...Object.keys(movementOptions(now)).map(words), now.extraCosts.length > 0 && "extra costs"];
}

function DiagonalSetting() {
  const { diagonal } = scene.value;
  // An object would put keys that are whole numbers first.
  const value =
    typeof diagonal === "number" && Number.isInteger(diagonal) ? diagonal.toFixed(1) : String(diagonal);
  return (
    <>
      <span title="How long a diagonal step counts as">Diagonal</span>
      <Select
        label="Diagonal"
        value={value}
        choices={value in DIAGONALS ? DIAGONALS : { ...DIAGONALS, [value]: value }}
        onChange={(chosen) => edit({ diagonal: chosen === "alternating" ? chosen : Number(chosen) })}
      />
    </>
  );
}

function ChoiceSetting<Name extends "pay" | "ties" | "heading">(props: {
  name: Name;
  label: string;
  title: string;
  choices: Record<Scene[Name], string>;
}) {
  const { name, label, title, choices } = props;
  return (
    <>
      <span title={title}>{label}</span>
      <Select
        label={label}
        value={scene.value[name]}
        choices={choices}
        onChange={(chosen) => edit({ [name]: chosen })}
      />
    </>
  );
}

/** One number for a rise, and one for a fall. */
function SlopeSetting({
  name,
  label,
  title,
}: {
  name: "maxStep" | "climbCost";
  label: string;
  title: string;
}) {
  const set = (index: number, value: number | null) => {
    const pair: (number | null)[] = scene.value[name];
    edit({ [name]: pair.with(index, value) });
  };
  return (
    <>
      <span title={title}>{label}</span>
      <div class="pair">
        {["up", "down"].map((way, index) => (
          <label key={way}>
            <small>{way}</small>
            <NumberField
              label={`${label} ${way}`}
              value={scene.value[name][index]}
              {...RANGES[name]}
              onChange={(value) => set(index, value)}
              onClear={name === "maxStep" ? () => set(index, null) : undefined}
            />
          </label>
        ))}
      </div>
    </>
  );
}

/** Cells that come only from a world file. */
function CellList({ name, label }: { name: "stop" | "extraCosts"; label: string }) {
  const { length } = scene.value[name];
  if (length === 0) return null;
  return (
    <>
      <span>{label}</span>
      <button type="button" class="outlined" onClick={() => edit({ [name]: [] })}>
        Clear {counted(length, "cell")}
      </button>
    </>
  );
}

export function TurnCostSetting() {
  return <NumberSetting name="turnCost" label="Turn cost" title="What a right-angle turn adds" />;
}

export function MovementSettings() {
  const { turnCost, ties, heading } = scene.value;
  return (
    <>
      <DiagonalSetting />
      <ChoiceSetting name="pay" label="Pay" title="Which cells’ costs a step pays" choices={PAYS} />
      <TurnCostSetting />
      <ChoiceSetting name="ties" label="Ties" title="Which of the cheapest paths to take" choices={TIES} />
      {(turnCost > 0 || ties === "turns" || heading !== "none") && (
        <ChoiceSetting
          name="heading"
          label="Heading"
          title="Which way the agent faces at the start"
          choices={HEADINGS}
        />
      )}
      <SlopeSetting
        name="maxStep"
        label="Max step"
        title="How far a step may rise and fall. Blank is no limit"
      />
      <SlopeSetting name="climbCost" label="Climb cost" title="What each unit of rise and of fall adds" />
      <CellList name="stop" label="Stops" />
      <CellList name="extraCosts" label="Extra costs" />
    </>
  );
}
