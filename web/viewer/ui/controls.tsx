import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { keysOf } from "../state/catalog";
import { Icon, type IconName } from "./Icon";

interface ButtonProps {
  label: string;
  icon: IconName;
  onClick: () => unknown;
  /** Shows the label beside the icon, where there is room. */
  worded?: boolean;
  pressed?: boolean;
  disabled?: boolean;
  class?: string;
}

export function Button({ label, icon, worded, pressed, ...rest }: ButtonProps) {
  return (
    <button type="button" title={label} aria-label={label} aria-pressed={pressed} {...rest}>
      <Icon name={icon} />
      {worded && <span class="word">{label}</span>}
    </button>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  value: Value;
  choices: Record<Value, string>;
  onChange: (value: Value) => void;
  disabled?: boolean;
  class?: string;
}

export function Select<Value extends string>({ label, choices, onChange, ...rest }: ChoiceProps<Value>) {
  return (
    <select aria-label={label} onChange={(event) => onChange(event.currentTarget.value as Value)} {...rest}>
      {keysOf(choices).map((choice) => (
        <option key={choice} value={choice}>
          {choices[choice]}
        </option>
      ))}
    </select>
  );
}

export function Radios<Value extends string>({
  label,
  value,
  choices,
  onChange,
  ...rest
}: ChoiceProps<Value>) {
  return (
    <fieldset aria-label={label} {...rest}>
      {keysOf(choices).map((choice) => (
        <label key={choice}>
          <input type="radio" name={label} checked={choice === value} onChange={() => onChange(choice)} />
          {choices[choice]}
        </label>
      ))}
    </fieldset>
  );
}

interface NumberProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step?: number | "any";
  onChange: (value: number) => void;
}

/** Passes on a valid number only, and has the browser explain any other. */
export function NumberField({ label, value, onChange, ...limits }: NumberProps) {
  const [draft, setDraft] = useState(String(value));
  useEffect(() => setDraft(String(value)), [value]);
  return (
    <input
      type="number"
      required
      aria-label={label}
      value={draft}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onChange={({ currentTarget }) => {
        if (currentTarget.reportValidity()) onChange(currentTarget.valueAsNumber);
      }}
      {...limits}
    />
  );
}

export function Check(props: {
  label: string;
  title?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}) {
  return (
    <label title={props.title}>
      <input
        type="checkbox"
        checked={props.checked}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

/** A section that starts folded, and says in its heading what is in use. */
export function Fold(props: { title: string; inUse: (string | false)[]; children: ComponentChildren }) {
  return (
    <section aria-label={props.title}>
      <details>
        <summary class="heading">
          <h2>{props.title}</h2>
          <span>{props.inUse.filter(Boolean).join(", ")}</span>
          <Icon name="forward" />
        </summary>
        {props.children}
      </details>
    </section>
  );
}

export function Section(props: { title: string; aside?: ComponentChildren; children: ComponentChildren }) {
  return (
    <section aria-label={props.title}>
      <div class="heading">
        <h2>{props.title}</h2>
        {props.aside}
      </div>
      {props.children}
    </section>
  );
}
