// What `life run` says of one generation.
import { grouped } from '../core/common/words';
import type { Snapshot } from '../core/life/engines/snapshot';
import type { Rect } from '../core/life/geometry/rect';
import type { FileResult } from './report';

/** What stays the same through a run. */
export interface Setting {
  readonly name?: string;
  /** With its board, for people. */
  readonly spelling: string;
  /** For JSON. */
  readonly rule: string;
  /** "History" or "Super", if there are marks that the figures leave out. */
  readonly marks?: string;
}

const NO_BOX: Rect = { left: 0n, top: 0n, width: 0n, height: 0n };

export function figuresOf(counted: Snapshot, { name, spelling, rule, marks }: Setting): FileResult {
  const [generation, population] = [counted.generation, counted.population()];
  const { left, top, width, height } = counted.bounds() ?? NO_BOX;
  const lines = [
    `generation ${grouped(generation)}, population ${grouped(population)}`,
    `rule ${spelling}`,
    ...(marks ? [`with ${marks} marks, which are not counted`] : []),
    ...(population > 0n ? [`bounding box ${grouped(width)} x ${grouped(height)}, top left at ${left},${top}`] : []),
  ];
  const figures = Object.entries({ generation, population, left, top, width, height });
  const spelt = Object.fromEntries(figures.map(([key, value]) => [key, String(value)]));
  return { fields: { rule, ...(marks && { marks }), ...spelt, name }, lines };
}
