import type { Intent } from '../../core/spider/protocol';
import type { PartProps } from './props';

type Keys = Partial<Record<string, Intent>>;

const ALONG_THE_LINE: Keys = {
  ArrowLeft: { type: 'step', by: -1 },
  ArrowRight: { type: 'step', by: 1 },
  Home: { type: 'goTo', ply: 0 },
};

/** The key handler of a control that steps through the moves, with the keys that are that control's `own`. */
export function stepKeys(send: PartProps['send'], own: Keys): (event: KeyboardEvent) => void {
  return (event) => {
    const intent = own[event.key] ?? ALONG_THE_LINE[event.key];
    if (!intent || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    send(intent);
  };
}
