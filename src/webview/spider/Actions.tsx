import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Action } from '../../core/spider/protocol';
import { SECOND_PRESS_MS } from './focus';
import type { PartProps } from './props';

interface Props extends Pick<PartProps, 'send'> {
  readonly actions: readonly Action[];
}

function Row({ actions, send }: Props): JSX.Element {
  const [isNew, setIsNew] = useState(true);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setIsNew(false), SECOND_PRESS_MS);
    return () => clearTimeout(timer);
  }, []);

  return (
    // Someone who tabs to a button has chosen it, however soon.
    <div class="actions" onKeyUp={({ key }) => key === 'Tab' && setIsNew(false)}>
      {actions.map(({ label, message, primary, disabled }) => (
        <button
          class={primary ? 'primary' : undefined}
          aria-disabled={isNew || disabled === true}
          onClick={() => !isNew && !disabled && send(message)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

/** Buttons that come and go. They are visibly off for their first moment, so that a press meant for another misses. */
export function Actions({ actions, send }: Props): JSX.Element | null {
  return actions.length === 0 ? null : (
    <Row key={actions.map(({ label }) => label).join()} actions={actions} send={send} />
  );
}
