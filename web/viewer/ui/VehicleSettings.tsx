import { RANGES } from "../state/scene";
import { edit, scene } from "../state/store";
import { type PoseEnd, YAW_OF } from "../state/vehicle";
import { Check, NumberField, Section } from "./controls";
import { NumberSetting } from "./NumberSetting";

export function VehicleSettings() {
  return (
    <Section title="Vehicle">
      <div class="fields">
        <NumberSetting name="vehicleLength" label="Body length" title="In cells" />
        <NumberSetting name="vehicleWidth" label="Body width" title="In cells" />
        <NumberSetting name="turningRadius" label="Turning radius" title="With 0 it turns on the spot" />
        <Check
          label="Can reverse"
          title="At twice the cost"
          checked={scene.value.reverses}
          onChange={(reverses) => edit({ reverses })}
        />
      </div>
    </Section>
  );
}

export function YawSetting({ end }: { end: PoseEnd }) {
  const name = YAW_OF[end];
  return (
    <div class="fields">
      <span title="In degrees, clockwise from east">Heading</span>
      <NumberField
        label={`Heading at the ${end}`}
        value={scene.value[name]}
        {...RANGES.yaw}
        onChange={(degrees) => edit({ [name]: degrees })}
        onClear={end === "goal" ? () => edit({ goalYaw: null }) : undefined}
      />
    </div>
  );
}
