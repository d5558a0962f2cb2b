import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { parseCorner } from '../../../core/life/session/protocol/corner';
import { Button } from '../controls/Button';
import { PLACE_AT_ID } from '../input/building';
import type { PageProps } from '../page';

/** Floating cells follow what is typed, so that the forecast can be read before they are placed. */
export function PlaceAt({ page: { host, input, view }, state }: PageProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const [error, setError] = useState<string>();
  const area = input.landing.value ?? state.selection;
  const enabled = area !== undefined && host.allows('editCells');
  const text = typed ?? (area ? `${area.left}, ${area.top}` : '');
  const forget = (): void => {
    setTyped(undefined);
    setError(undefined);
  };

  useEffect(() => (enabled ? undefined : forget()), [enabled]);

  const follow = (newText: string): void => {
    setTyped(newText);
    setError(undefined);
    const { value } = parseCorner(newText);
    if (!value || !state.floating) return;
    input.typedCorner.value = value;
    view.bringIntoView(value);
  };
  const place = (): void => {
    const { value: corner, error: problem } = parseCorner(text);
    if (!corner) return setError(problem);
    // The focus may now pass to the board, where a second Enter would draw.
    input.justPlaced = true;
    host.send({ type: 'placeAt', corner });
    view.bringIntoView(corner);
    forget();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') place();
    if (event.key !== 'Escape' || typed === undefined) return;
    event.stopPropagation();
    input.typedCorner.value = undefined;
    forget();
  };

  return (
    <>
      <div class="field">
        <label for={PLACE_AT_ID}>Top left (x, y)</label>
        <input
          id={PLACE_AT_ID}
          type="text"
          autocomplete="off"
          spellcheck={false}
          value={text}
          disabled={!enabled}
          aria-invalid={error !== undefined}
          aria-describedby={error && `${PLACE_AT_ID}-error`}
          onInput={({ currentTarget }) => follow(currentTarget.value)}
          onKeyDown={onKeyDown}
          onBlur={() => state.floating && input.typedCorner.value && parseCorner(text).value && forget()}
        />
        {error && (
          <p id={`${PLACE_AT_ID}-error`} class="field-error" role="alert">
            {error}
          </p>
        )}
      </div>
      <Button label="Place there" hint="Put what floats, or the selection, there" enabled={enabled} onPress={place} />
    </>
  );
}
