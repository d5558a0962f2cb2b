// The neighbourhoods that a table can have, and the symmetries of each.
import type { TreeRule } from '../rule';

export interface TableNeighbourhood {
  /** As a table spells it. */
  readonly name: string;
  readonly kind: TreeRule['neighbourhood'];
  /** The neighbours, in the order of a transition. */
  readonly ring: readonly string[];
  readonly symmetries: readonly string[];
}

const SQUARE = ['none', 'permute', 'reflect_horizontal', 'rotate4', 'rotate4reflect'];

export const NEIGHBOURHOODS: readonly TableNeighbourhood[] = [
  { name: 'vonNeumann', kind: 'vonNeumann', ring: ['N', 'E', 'S', 'W'], symmetries: SQUARE },
  {
    name: 'Moore',
    kind: 'moore',
    ring: ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'],
    symmetries: [...SQUARE, 'rotate8', 'rotate8reflect'],
  },
  {
    name: 'hexagonal',
    kind: 'hexagonal',
    ring: ['N', 'E', 'SE', 'S', 'W', 'NW'],
    symmetries: ['none', 'permute', 'rotate2', 'rotate3', 'rotate6', 'rotate6reflect'],
  },
  { name: 'oneDimensional', kind: 'oneDimensional', ring: ['W', 'E'], symmetries: ['none', 'permute', 'reflect'] },
];

const TREE_ORDER = ['NW', 'NE', 'SW', 'SE', 'N', 'W', 'E', 'S'];

/** For each neighbour that a tree looks at, in its order, the place in the ring. It is -1 for one that is not in it. */
export function treeLookups({ ring }: TableNeighbourhood): number[] {
  return TREE_ORDER.slice(ring.length > 4 ? 0 : 4).map((neighbour) => ring.indexOf(neighbour));
}

/** Each way to lay a transition on the ring, as the item that goes to each place. `permute` is not spelt out. */
export function arrangements({ ring }: TableNeighbourhood, symmetry: string): number[][] {
  const size = ring.length;
  const turns = symmetry === 'reflect' ? 2 : Number(/\d/.exec(symmetry)?.[0] ?? 1);
  const turned = Array.from({ length: turns }, (_, turn) => ring.map((_, at) => (at + (turn * size) / turns) % size));
  const mirrored = turned.map((items) => items.map((item) => (size - item) % size));
  return symmetry.includes('reflect') && size > 2 ? [...turned, ...mirrored] : turned;
}
