/** A page that has heard nothing for a while sends this, and the webview shell sends it straight back. */
export const HEARTBEAT = 'heartbeat';
