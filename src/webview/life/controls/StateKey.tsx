import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { StateStyle } from '../../../core/life/render/stateStyles';
import { themedInks } from '../canvas/palette';
import { stateDigits } from '../input/stateDigits';
import type { Page, PageProps } from '../page';
import { Button } from './Button';

// Roughly, in CSS pixels. The row scrolls if they are too low.
const SWATCH_WIDTH = 28;
const NAME_MARGIN = 14;
const LETTER_WIDTH = 6;

const ARROWS = { east: '→', north: '↑', west: '←', south: '↓' };

/** A name such as "state 5" says no more than the number on its swatch. */
function hasName(name: string, state: number): boolean {
  return name !== `state ${state}`;
}

function rowWidth(styles: readonly StateStyle[], withNames: boolean): number {
  return styles.reduce(
    (sum, { name }) => sum + SWATCH_WIDTH + (withNames ? NAME_MARGIN + name.length * LETTER_WIDTH : 0),
    0,
  );
}

function numbered(state: number, name: string): string {
  return hasName(name, state) ? `state ${state}: ${name}` : name;
}

/** Names the state under the cursor, or else the one that is picked. A screen reader hears of the cursor from the board. */
function Readout({
  page: { input },
  styles,
}: {
  readonly page: Page;
  readonly styles: readonly StateStyle[];
}): JSX.Element {
  const square = input.device.value && input.squareAt(input.cursor.value);
  const picked = `Picked ${numbered(input.pen.value, styles[input.pen.value].name)}`;
  return (
    <>
      <p class="readout aside" aria-hidden="true">
        {square ? `Pointing at ${numbered(square.state, square.description)}` : picked}
      </p>
      <p class="screen-reader-only" role="status">
        {picked}
      </p>
    </>
  );
}

/** The key to the colours, in which the state to draw with is also picked. It is one row until it is opened. */
export function StateKey({ page, state: { states: styles } }: PageProps): JSX.Element | null {
  const { input, view } = page;
  const [isOpen, setOpen] = useState(false);
  const row = useRef<HTMLDivElement>(null);
  const picksState = useMemo(() => stateDigits(page, 0), [page]);
  const [pen, inks, stage] = [input.pen.value, themedInks(styles), view.stage.value];

  useLayoutEffect(() => {
    const radio = row.current?.querySelector<HTMLElement>(':checked');
    radio?.parentElement?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    if (row.current?.contains(document.activeElement)) radio?.focus({ preventScroll: true });
  }, [pen, isOpen, inks]);

  if (!styles || !inks) return null;
  const named = styles.some(({ name }, state) => state > 0 && hasName(name, state));
  const fits = rowWidth(styles, named) <= stage.width / stage.ratio;
  const opened = isOpen && !fits;
  return (
    <div class={['state-key', opened && 'open', named && (fits || opened) && 'named'].filter(Boolean).join(' ')}>
      <div class="states">
        <div
          ref={row}
          role="radiogroup"
          aria-label="State to draw"
          onKeyDown={(event) => picksState(event) && event.preventDefault()}
          onWheel={({ currentTarget, deltaY }) => (currentTarget.scrollLeft += deltaY)}
        >
          {styles.map(({ name, arrow }, state) => (
            <label title={numbered(state, name)}>
              <input
                type="radio"
                name="state"
                aria-label={numbered(state, name)}
                checked={state === pen}
                onClick={() => input.pick(state)}
              />
              <span
                class="swatch"
                style={{ background: inks.fills[state], color: inks.signs[state] }}
                aria-hidden="true"
              >
                {arrow ? ARROWS[arrow] : state}
              </span>
              <span class="name">{name}</span>
            </label>
          ))}
        </div>
        {!fits && (
          <Button
            label="List all states"
            icon={isOpen ? 'chevron-down' : 'list-unordered'}
            compact
            pressed={isOpen}
            onPress={() => setOpen(!isOpen)}
          />
        )}
      </div>
      <Readout page={page} styles={styles} />
    </div>
  );
}
