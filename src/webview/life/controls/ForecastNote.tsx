import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { grouped } from '../../../core/common/words';
import { PASTE_MODE_NAMES } from '../../../core/life/pattern/pasteModes';
import { boxOf } from '../canvas/camera';
import type { PageProps } from '../page';

/** The note goes to the bottom while the floating cells are within this many CSS pixels of the top. */
const NOTE_ROOM = 90;

/** Lies over the board, since a row of its own would resize the board under the pointer. */
export function ForecastNote({ page: { host, input, view }, state }: PageProps): JSX.Element {
  const isInTheWay = useComputed(() => {
    const [landing, { height, ratio }] = [input.landing.value, view.stage.value];
    const box = landing && boxOf(view.camera.value, landing);
    return box !== undefined && box.y < NOTE_ROOM * ratio && box.y + box.height / 2 < height / 2;
  });
  const { floating, pasteMode } = state;
  const forecast = input.forecast.value;
  // The live region is there before anything floats, or its first words would go unspoken.
  return (
    <div class={isInTheWay.value ? 'forecast below' : 'forecast'} role="status" aria-atomic="false">
      {floating && (
        <p>
          <b>
            Phase {grouped(floating.phase)}
            {floating.period !== undefined && ` (period ${grouped(floating.period)})`}
            {pasteMode !== 'or' && `, ${PASTE_MODE_NAMES[pasteMode]}`}
          </b>{' '}
          <span>{forecast?.text}</span>{' '}
          {(!forecast || forecast.isWorking) && (
            <span class="aside" aria-hidden="true">
              {forecast ? 'Looking further…' : 'Looking ahead…'}
            </span>
          )}
          {host.paths.value && (
            <span class="paths-key aside" aria-hidden="true">
              Where the board's own cells will go
            </span>
          )}
        </p>
      )}
    </div>
  );
}
