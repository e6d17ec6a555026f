import { RANGES } from "../state/scene";
import { edit, scene } from "../state/store";
import { NumberField } from "./controls";

export function NumberSetting(props: {
  name: Exclude<keyof typeof RANGES, "limit" | "size" | "maxStep" | "climbCost" | "yaw">;
  label: string;
  title: string;
}) {
  const { name, label, title } = props;
  return (
    <>
      <span title={title}>{label}</span>
      <NumberField
        label={label}
        value={scene.value[name]}
        {...RANGES[name]}
        onChange={(value) => edit({ [name]: value })}
      />
    </>
  );
}
