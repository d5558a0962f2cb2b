import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PartProps } from './props';

/** Where a game or a position is typed or pasted. A text that is refused stays, to be put right. */
export function NotationField({
  view,
  send,
  onTyping,
}: PartProps & { readonly onTyping: (now: boolean) => void }): JSX.Element {
  const [text, setText] = useState('');
  const refusal = view.notice?.kind === 'badField' ? view.notice.text : undefined;
  const open = (): void => send({ type: 'open', text, source: 'field' });
  return (
    <div class="notation-field">
      <input
        type="text"
        aria-label="Game or position"
        aria-invalid={refusal !== undefined}
        aria-describedby="notation-help"
        placeholder="Paste a game or position"
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={({ key }) => key === 'Enter' && open()}
        onFocus={() => onTyping(true)}
        onBlur={() => onTyping(false)}
      />
      <button onClick={open}>Open</button>
      <div id="notation-help">
        <div role="alert">
          {refusal && (
            <p class="refusal" key={refusal} ref={revealRefusal}>
              {refusal}
            </p>
          )}
        </div>
        <p class="muted">
          Cells are 1 to 9 in reading order. A game looks like <code>1 5 2 3 7 4 7-8</code>, and a position like{' '}
          <code>BR./.B./...</code>
        </p>
      </div>
    </div>
  );
}

function revealRefusal(paragraph: HTMLElement | null): void {
  // Preact hands over an element before it is in the page.
  requestAnimationFrame(() => paragraph?.scrollIntoView({ block: 'nearest' }));
}
