import { quote } from '../../../common/quote';
import type { Point } from '../../geometry/rect';
import { parseWhole } from '../syntax/numbers';
import type { Source } from '../syntax/Source';
import { type JsonObject, type JsonProperty, parseObject } from './json';

export const LATEST_VERSION = 2n;

/** In the order in which they are written. */
export const KEYS = [
  'version',
  'name',
  'author',
  'description',
  'rule',
  'width',
  'height',
  'edges',
  'twisted',
  'widthShift',
  'heightShift',
  'generation',
  'x',
  'y',
  'cells',
  'rle',
  'ruleFile',
] as const;
export type Key = (typeof KEYS)[number];

export function knownKey({ key }: JsonProperty): Key | undefined {
  const name = key.text.trim().toLowerCase();
  return KEYS.find((known) => known.toLowerCase() === name);
}

/** The keys of a `.life` file, in any letter case. Looking one up points the source's errors at its value. */
export class LifeKeys {
  readonly object: JsonObject;
  readonly unknown: JsonProperty[] = [];
  private readonly known = new Map<Key, JsonProperty>();

  constructor(private readonly source: Source) {
    this.object = parseObject(source);
    for (const property of this.object.properties) {
      const key = knownKey(property);
      if (key && this.known.has(key)) throw source.error(`${quote(property.key.text)} is given twice`, property.start);
      if (key) this.known.set(key, property);
      else if (property.key.text.toLowerCase() !== '$schema') this.unknown.push(property);
    }
  }

  /** A key whose value is null counts as absent. */
  get(key: Key): JsonProperty | undefined {
    const property = this.known.get(key);
    if (!property || property.value.type === 'null') return undefined;
    this.source.mark = property.value.start;
    return property;
  }

  text(key: Key, expected = 'text'): string | undefined {
    const value = this.get(key)?.value;
    if (value?.type === 'list' || value?.type === 'object') throw this.source.error(`"${key}" must be ${expected}`);
    return value?.text;
  }

  whole(key: Key): bigint | undefined {
    const text = this.text(key, 'a whole number');
    return text === undefined ? undefined : parseWhole(text, `"${key}"`);
  }

  /** Where the first square of the cells lies. */
  origin(): Point {
    return { x: this.whole('x') ?? 0n, y: this.whole('y') ?? 0n };
  }
}
