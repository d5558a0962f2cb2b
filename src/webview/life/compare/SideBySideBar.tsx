import type { JSX } from 'preact';
import { allOf } from '../../../core/common/words';
import { Button } from '../controls/Button';
import { LineUp } from './LineUp';
import type { OtherBoard } from './OtherBoard';

/** Both boards of a diff have the same bar, so that they keep the same height. */
export function SideBySideBar({ other }: { readonly other: OtherBoard }): JSX.Element | null {
  const state = other.state.value;
  if (!state) return null;
  const { counts, alignment, linedUp, details } = state;
  return (
    <div class="findings-line side-by-side">
      <p class="change-counts" role="status">
        {counts}
      </p>
      {alignment && (
        <LineUp
          alignment={alignment}
          linedUp={linedUp}
          onChange={(on) => other.send({ type: 'lineUp', linedUp: on })}
        />
      )}
      {details.length > 0 && <p class="aside">Changed: {allOf(details).toLowerCase()}</p>}
      <Button
        label="Compare on one board"
        icon="diff-single"
        compact
        onPress={() => other.send({ type: 'showOnOneBoard' })}
      />
    </div>
  );
}
