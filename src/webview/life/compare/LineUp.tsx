import type { JSX } from 'preact';

interface Props {
  /** Such as "moved by 3, 1". */
  readonly alignment: string;
  readonly linedUp: boolean;
  readonly onChange: (linedUp: boolean) => void;
}

export function LineUp({ alignment, linedUp, onChange }: Props): JSX.Element {
  return (
    <label
      class="line-up"
      title="Lay the versions over each other as they fit best. When off, each stays where its file puts it."
    >
      <input type="checkbox" checked={linedUp} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      <span>Line up: {alignment}</span>
    </label>
  );
}
