import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Value extends string> {
  readonly label: string;
  /** Options of one group must be next to each other. */
  readonly options: readonly (readonly [value: Value, text: string, group?: string])[];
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
        {[...new Set(options.map(([, , group]) => group))].map((group) => {
          const items = options
            .filter((option) => option[2] === group)
            .map(([option, text]) => <option value={option}>{text}</option>);
          return group ? <optgroup label={group}>{items}</optgroup> : items;
        })}
      </select>
    </div>
  );
}
