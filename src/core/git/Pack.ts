// One pack of a repository, with its index, as `git help gitformat-pack` describes them.
import { UserError } from '../common/errors';
import { checkObjectSize, damaged, idOf, viewOf } from './objects';

/** A file that can be read in parts. */
export interface PartedFile {
  readonly size: number;
  read(start: number, length: number): Promise<Uint8Array>;
}

export interface PackEntry {
  readonly deflated: Uint8Array;
  /** What a delta applies to: a place in this pack, or an object's id. Absent if the entry is whole. */
  readonly base?: number | string;
}

const INDEX_SIGNATURE = 0xff744f63;
const FAN_OUT_START = 8;
const IDS_START = FAN_OUT_START + 256 * 4;
const LARGE_OFFSET = 2 ** 31;
const [OFFSET_DELTA, ID_DELTA] = [6, 7];

export class Pack {
  private readonly view: DataView;
  private readonly count: number;
  private file?: Promise<PartedFile>;

  constructor(
    private readonly index: Uint8Array,
    /** 20 bytes for SHA-1, and 32 for SHA-256. */
    private readonly idLength: number,
    private readonly open: () => Promise<PartedFile>,
  ) {
    this.view = viewOf(index);
    if (index.length < IDS_START) throw damaged();
    if (this.view.getUint32(0) !== INDEX_SIGNATURE || this.view.getUint32(4) !== 2)
      throw new UserError('a pack of the repository has an index of a kind that only git can read');
    this.count = this.view.getUint32(IDS_START - 4);
    if (index.length < IDS_START + this.count * (idLength + 8)) throw damaged();
  }

  /** Where the object begins, if it is in this pack. */
  find(id: string): number | undefined {
    for (let [low, high] = [0, this.count]; low < high;) {
      const middle = (low + high) >>> 1;
      const start = IDS_START + middle * this.idLength;
      const found = idOf(this.index.subarray(start, start + this.idLength));
      if (found === id) return this.offsetOf(middle);
      if (found < id) low = middle + 1;
      else high = middle;
    }
    return undefined;
  }

  async entryAt(offset: number): Promise<PackEntry> {
    const file = await (this.file ??= this.open());
    // An entry does not state its deflated length, so it is taken to reach the next one.
    let end = file.size - this.idLength;
    for (let object = 0; object < this.count; object++) {
      const other = this.offsetOf(object);
      if (other > offset && other < end) end = other;
    }
    if (!(offset > 0 && offset < end)) throw damaged();
    checkObjectSize(end - offset);
    const bytes = await file.read(offset, end - offset);
    const type = (bytes[0] >> 4) & 7;
    let at = 0;
    while (bytes[at++] >= 128);
    if (type === ID_DELTA)
      return { base: idOf(bytes.subarray(at, at + this.idLength)), deflated: bytes.subarray(at + this.idLength) };
    if (type !== OFFSET_DELTA) return { deflated: bytes.subarray(at) };
    let distance = bytes[at] & 127;
    while (bytes[at++] >= 128) distance = (distance + 1) * 128 + (bytes[at] & 127);
    return { base: offset - distance, deflated: bytes.subarray(at) };
  }

  private offsetOf(object: number): number {
    // After the ids comes a checksum for each, then these, and then the offsets that need more than 31 bits.
    const offsets = IDS_START + this.count * (this.idLength + 4);
    const offset = this.view.getUint32(offsets + object * 4);
    if (offset < LARGE_OFFSET) return offset;
    const large = offsets + this.count * 4 + (offset - LARGE_OFFSET) * 8;
    if (large + 8 > this.index.length) throw damaged();
    return Number(this.view.getBigUint64(large));
  }
}
