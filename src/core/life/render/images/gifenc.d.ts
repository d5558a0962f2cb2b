// The package ships no types. These cover what we call.
declare module 'gifenc' {
  interface FrameOptions {
    /** Needed on the first frame. On a later one it is written again, as that frame's own. */
    palette?: readonly (readonly number[])[];
    /** Milliseconds, stored as hundredths of a second. */
    delay: number;
    /** 0 loops forever. */
    repeat: number;
    /** Bits a pixel. */
    colorDepth: number;
  }

  export function GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
    bytesView(): Uint8Array;
  };
}
