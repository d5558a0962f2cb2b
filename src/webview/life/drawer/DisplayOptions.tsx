import type { JSX } from 'preact';
import type { PageProps } from '../page';
import type { DisplayOptions as Options } from '../stored';

export function DisplayOptions({ page: { display }, state }: PageProps): JSX.Element {
  const options = display.options.value;
  const option = (name: keyof Options, label: string, enabled = true): JSX.Element => (
    <label class="option">
      <input
        type="checkbox"
        checked={options[name] && enabled}
        disabled={!enabled}
        onChange={({ currentTarget }) => display.change({ [name]: currentTarget.checked })}
      />
      {label}
    </label>
  );
  return (
    <div class="group">
      <h2>Colours</h2>
      {option('shaded', 'Shade by density when zoomed out')}
      {option('ages', 'Colour cells by age', !state.states)}
      {state.states && <p class="aside">Under this rule, colours show the states.</p>}
      {options.ages && !state.states && (
        <p class="age-key aside">
          Newborn <span role="img" aria-label="to" /> 128 steps old
        </p>
      )}
      {option('trails', 'Show trails where cells have been')}
    </div>
  );
}
