import type { ToHost, View } from '../../core/spider/protocol';

/** What most parts of the page need: the state to draw, and the way to report back. */
export interface PartProps {
  readonly view: View;
  readonly send: (message: ToHost) => void;
}
