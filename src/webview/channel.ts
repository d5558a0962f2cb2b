import { ASK_FOCUS, BLURRED, FOCUSED } from '../core/common/focusNews';
import { HEARTBEAT } from '../core/common/heartbeat';
import { watchHost } from './hostWatch';

interface VsCodeApi {
  postMessage(message: unknown): void;
  getState(): unknown;
  setState(state: unknown): void;
}

declare function acquireVsCodeApi(): VsCodeApi;

/** The page's typed link to the extension host. */
export interface Channel<Outgoing, Incoming> {
  readonly send: (message: Outgoing) => void;
  /** Returns the function that stops listening. */
  readonly listen: (receive: (message: Incoming) => void) => () => void;
  /** JSON that outlives the page. An earlier release may have stored it, so check it before use. */
  readonly stored: () => unknown;
  readonly store: (state: unknown) => void;
}

/** Tells the shell whether the page has the keyboard, so that our key bindings leave other webviews alone. */
function reportFocus(api: VsCodeApi): void {
  const report = (): void => api.postMessage(document.hasFocus() ? FOCUSED : BLURRED);
  window.addEventListener('focus', () => api.postMessage(FOCUSED));
  window.addEventListener('blur', () => api.postMessage(BLURRED));
  window.addEventListener('message', ({ data }) => data === ASK_FOCUS && report());
  report();
}

/** Call once a page: VS Code hands out its API only once. */
export function openChannel<Outgoing, Incoming>(): Channel<Outgoing, Incoming> {
  const api = acquireVsCodeApi();
  const watch = watchHost(() => api.postMessage(HEARTBEAT));
  window.addEventListener('message', () => watch.heard());
  reportFocus(api);
  return {
    send: (message) => {
      api.postMessage(message);
      watch.sent();
    },
    listen: (receive) => {
      const listener = ({ data }: MessageEvent<Incoming>): void =>
        data === HEARTBEAT || data === ASK_FOCUS ? undefined : receive(data);
      window.addEventListener('message', listener);
      return () => window.removeEventListener('message', listener);
    },
    stored: () => api.getState(),
    store: (state) => api.setState(state),
  };
}
