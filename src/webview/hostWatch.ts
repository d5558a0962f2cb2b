const ASK_AFTER_MS = 1000;
const WARN_AFTER_MS = 3000;
const WARNING =
  'The extension is not answering, so what you do here now may be lost. If this lasts, run “Developer: Reload Window”.';

/** A page outlives an extension host that has ended. This says so, where clicks would otherwise vanish in silence. */
export function watchHost(ask: () => void): { sent(): void; heard(): void } {
  const banner = Object.assign(document.createElement('p'), { className: 'disconnected', role: 'alert' });
  banner.textContent = WARNING;
  let timer: number | undefined;
  return {
    sent: () => {
      timer ??= window.setTimeout(() => {
        ask();
        timer = window.setTimeout(() => document.body.append(banner), WARN_AFTER_MS);
      }, ASK_AFTER_MS);
    },
    heard: () => {
      clearTimeout(timer);
      timer = undefined;
      banner.remove();
    },
  };
}
