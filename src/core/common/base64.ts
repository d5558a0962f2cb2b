declare const Buffer: { from(text: string, encoding: 'base64'): Uint8Array } | undefined;
declare function atob(base64: string): string;

/** Node's own decoder is quicker, which counts in every run of the command. */
export function fromBase64(base64: string): Uint8Array {
  if (typeof Buffer !== 'undefined') return new Uint8Array(Buffer.from(base64, 'base64'));
  return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}
