import { PLAIN_MOVEMENT } from "../state/movement";
import { hasSize, RANGES, sidesOf } from "../state/scene";
import { edit, scene } from "../state/store";
import { Check, Fold, NumberField } from "./controls";
import { MovementSettings, rulesInUse, TurnCostSetting } from "./MovementSettings";
import { NumberSetting } from "./NumberSetting";

function SizeSetting() {
  const [width, height] = sidesOf(scene.value);
  const field = (label: string, value: number, sides: (value: number) => [number, number]) => (
    <>
      <span title="A unit is a solid rectangle of cells, placed by its top-left one">{label}</span>
      <NumberField
        label={label}
        value={value}
        {...RANGES.size}
        onChange={(typed) => {
          const [across, down] = sides(typed);
          edit({ size: across === down ? across : [across, down] });
        }}
      />
    </>
  );
  return (
    <>
      {field("Unit width", width, (typed) => [typed, sidesOf(scene.value)[1]])}
      {field("Unit height", height, (typed) => [sidesOf(scene.value)[0], typed])}
    </>
  );
}

function Switch({
  name,
  ...words
}: {
  name: "realPositions" | "nearest" | "snap";
  label: string;
  title: string;
}) {
  return <Check {...words} checked={scene.value[name]} onChange={(checked) => edit({ [name]: checked })} />;
}

export function AgentSettings() {
  const { radius, wallCost, mode } = scene.value;
  const takesSteps = mode !== "vehicle";
  const size = takesSteps && hasSize(scene.value) && `size ${sidesOf(scene.value).join(" × ")}`;
  const inUse = [
    radius > 0 && `radius ${radius}`,
    size,
    wallCost > 0 && "wall cost",
    ...rulesInUse(
      takesSteps ? scene.value : { ...scene.value, ...PLAIN_MOVEMENT, turnCost: scene.value.turnCost },
    ),
  ];
  return (
    <Fold title="Agent" inUse={inUse}>
      <div class="fields">
        <NumberSetting name="radius" label="Radius" title="The path keeps this far from every wall" />
        {takesSteps && <SizeSetting />}
        <NumberSetting name="wallCost" label="Wall cost" title="What a cell costs extra beside a wall" />
        <NumberSetting name="wallRange" label="Wall range" title="How far from a wall its cost fades out" />
        {takesSteps ? <MovementSettings /> : <TurnCostSetting />}
      </div>
    </Fold>
  );
}

export function EndpointSettings() {
  const { within, nearest, snap, realPositions, mode } = scene.value;
  const hasStart = mode !== "field";
  const isWalker = hasStart && mode !== "vehicle";
  const switches = [
    isWalker && nearest && "nearest",
    hasStart && snap && "snap",
    isWalker && realPositions && "real",
  ];
  return (
    <Fold title="Endpoints" inUse={[within > 0 && `within ${within}`, ...switches]}>
      <div class="fields">
        <NumberSetting name="within" label="Within" title="The path may end this far from a goal" />
        {isWalker && (
          <Switch name="nearest" label="Go as near as possible" title="If no goal can be reached" />
        )}
        {isWalker && (
          <Switch name="snap" label="Snap a blocked start" title="Start from the nearest free cell" />
        )}
        {isWalker && (
          <Switch name="realPositions" label="Real positions" title="Endpoints lie anywhere in their cells" />
        )}
        {mode === "vehicle" && (
          <Switch name="snap" label="Snap blocked ends" title="Move each to where the vehicle fits" />
        )}
      </div>
    </Fold>
  );
}
