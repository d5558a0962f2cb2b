import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ToHost } from '../../core/spider/protocol';
import type { PartProps } from './props';

const PATIENCE_MS = 4000;

/** The host answers every intent with a view. A page that has outlived its extension host hears nothing. */
export function useHostWatch({ view, send }: PartProps): Pick<PartProps, 'send'> & { readonly isSilent: boolean } {
  const [isSilent, setSilent] = useState(false);
  const timer = useRef<number>(undefined);

  useLayoutEffect(() => {
    clearTimeout(timer.current);
    timer.current = undefined;
    setSilent(false);
  }, [view]);

  const sendAndWatch = useCallback(
    (message: ToHost): void => {
      if (message.type !== 'typing') timer.current ??= window.setTimeout(() => setSilent(true), PATIENCE_MS);
      send(message);
    },
    [send],
  );
  return { send: sendAndWatch, isSilent };
}
