import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { keysOf } from "../state/catalog";
import { tell } from "../state/notice";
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
  value: number | null;
  min: number;
  max: number;
  step?: number | "any";
  onChange: (value: number) => void;
  /** Lets the box be blank, which stands for no limit. */
  onClear?: () => void;
}

/** What is typed takes effect on Enter, or as soon as the user turns to anything else. A refused number is put back. */
export function NumberField({ label, value, onChange, onClear, ...limits }: NumberProps) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) input.current.value = String(value ?? "");
  }, [value]);
  const commit = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    if (currentTarget.checkValidity()) {
      if (currentTarget.value === "") onClear?.();
      else if (currentTarget.valueAsNumber !== value) onChange(currentTarget.valueAsNumber);
      return;
    }
    const kind = limits.step === "any" ? "number" : "whole number";
    tell(`${label} must be a ${kind} from ${limits.min} to ${limits.max}, so it stays ${value ?? "blank"}.`);
    currentTarget.value = String(value ?? "");
  };
  return (
    <input
      ref={input}
      type="number"
      required={!onClear}
      placeholder={onClear && "any"}
      aria-label={label}
      onChange={commit}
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
