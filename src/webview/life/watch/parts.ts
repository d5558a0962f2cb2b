import type { ViewState } from '../canvas/ViewState';
import type { Host } from '../Host';
import type { InputState } from '../input/InputState';
import type { Display } from './Display';
import type { Follow } from './Follow';

/** The parts of a page that watching a run needs. */
export interface Watched {
  readonly host: Host;
  readonly view: ViewState;
  readonly follow: Follow;
  readonly display: Display;
  readonly input: InputState;
}
