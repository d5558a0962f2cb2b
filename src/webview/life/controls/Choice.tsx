import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Value extends string> {
  readonly label: string;
  readonly options: readonly (readonly [value: Value, text: string])[];
  readonly value: Value;
  readonly onChoose: (value: Value) => void;
  readonly enabled: boolean;
}

export function Choice<Value extends string>({ label, options, value, onChoose, enabled }: Props<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        disabled={!enabled}
        onChange={({ currentTarget }) => onChoose(options[currentTarget.selectedIndex][0])}
      >
        {options.map(([option, text]) => (
          <option value={option}>{text}</option>
        ))}
      </select>
    </div>
  );
}
