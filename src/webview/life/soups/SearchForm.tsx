import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { SYMMETRIES, type SoupSymmetry } from '../../../core/life/search/soups';
import type { SearchStatus } from '../../../core/life/session/soups/messages';
import { isRepeatedClick } from '../../system';
import type { SoupsState } from './SoupsState';

const SYMMETRY_NAMES: Record<SoupSymmetry, string> = {
  C1: 'none',
  C2: 'half turn',
  C4: 'quarter turn',
  D2: 'one mirror',
  D4: 'two mirrors',
  D8: 'four mirrors',
};

interface Props {
  readonly soups: SoupsState;
  readonly status: SearchStatus;
}

/** It shows the search that is open, until something is typed for the next. */
export function SearchForm({ soups, status: { choice, refusal, phase } }: Props): JSX.Element {
  const [typed, setTyped] = useState(choice);
  useLayoutEffect(() => setTyped(choice), [soups.searchNumber.value]);
  const isPending = typed.rule !== choice.rule || typed.symmetry !== choice.symmetry || typed.seed !== choice.seed;
  return (
    <form
      aria-label="New search"
      onSubmit={(event) => {
        event.preventDefault();
        soups.send({ type: 'start', choice: typed });
      }}
    >
      <label>
        Rule
        <input
          value={typed.rule}
          spellcheck={false}
          aria-invalid={refusal !== undefined}
          aria-describedby={refusal && 'refusal'}
          onInput={({ currentTarget }) => setTyped({ ...typed, rule: currentTarget.value })}
        />
      </label>
      <label>
        Symmetry
        <select
          value={typed.symmetry}
          onChange={({ currentTarget }) => setTyped({ ...typed, symmetry: SYMMETRIES[currentTarget.selectedIndex] })}
        >
          {SYMMETRIES.map((name) => (
            <option value={name}>{`${name}: ${SYMMETRY_NAMES[name]}`}</option>
          ))}
        </select>
      </label>
      <label>
        Seed
        <input
          value={typed.seed}
          placeholder="random"
          spellcheck={false}
          onInput={({ currentTarget }) => setTyped({ ...typed, seed: currentTarget.value })}
        />
      </label>
      <button
        type="submit"
        title="Keeps this search and starts another. If nothing is changed, it takes a new seed."
        onClick={(event) => isRepeatedClick(event) && event.preventDefault()}
      >
        New search
      </button>
      {isPending && !refusal && phase !== 'none' && (
        <p class="aside">
          Press New search to use this. The search below is still {choice.rule}, {choice.symmetry}.
        </p>
      )}
      {refusal && (
        <p id="refusal" class="field-error" role="alert">
          {refusal}
        </p>
      )}
    </form>
  );
}
