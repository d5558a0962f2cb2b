// Random rule tables, and a plain reading of them: the first line, choice of values and turn that matches.
type Offset = readonly [dx: number, dy: number];

// prettier-ignore
const [N, NE, E, SE, S, SW, W, NW]: Offset[] = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];
const RINGS: Record<string, Offset[]> = {
  vonNeumann: [N, E, S, W],
  Moore: [N, NE, E, SE, S, SW, W, NW],
  hexagonal: [N, E, SE, S, W, NW],
  oneDimensional: [W, E],
};

/** The orders that generate each symmetry, as the digits of a ring's places. */
const GENERATORS: Record<string, Record<string, string[]>> = {
  vonNeumann: {
    none: [],
    permute: [],
    reflect_horizontal: ['0321'],
    rotate4: ['1230'],
    rotate4reflect: ['1230', '0321'],
  },
  Moore: {
    none: [],
    permute: [],
    reflect_horizontal: ['07654321'],
    rotate4: ['23456701'],
    rotate4reflect: ['23456701', '07654321'],
    rotate8: ['12345670'],
    rotate8reflect: ['12345670', '07654321'],
  },
  hexagonal: {
    none: [],
    permute: [],
    rotate2: ['345012'],
    rotate3: ['234501'],
    rotate6: ['123450'],
    rotate6reflect: ['123450', '543210'],
  },
  oneDimensional: { none: [], permute: [], reflect: ['10'] },
};

export const TABLE_KINDS = Object.entries(GENERATORS).flatMap(([neighbourhood, symmetries]) =>
  Object.keys(symmetries).map((symmetry) => ({ neighbourhood, symmetry })),
);

export interface PlainTable {
  readonly states: number;
  readonly neighbourhood: string;
  readonly symmetry: string;
  readonly variables: Record<string, number[]>;
  readonly lines: string[][];
}

export function randomTable(kind: (typeof TABLE_KINDS)[number], below: (limit: number) => number): PlainTable {
  const states = 2 + below(3);
  const size = RINGS[kind.neighbourhood].length;
  const variables: Record<string, number[]> = {};
  const someStates = (): number[] => [...new Set(Array.from({ length: 2 + below(2 * states) }, () => below(states)))];
  const shared = ['b', 'Z', 'a10', 'a2'];
  for (const name of [...shared, ...Array.from({ length: size + 1 }, (_, at) => `own${at}`)])
    variables[name] = someStates();
  const randomLine = (): string[] => {
    const inputs = Array.from({ length: size + 1 }, (_, at) => {
      const choice = below(size + 3);
      return choice === 0 ? String(below(states)) : choice < 3 ? shared[below(shared.length)] : `own${at}`;
    });
    return [...inputs, below(2) ? inputs[below(size + 1)] : String(below(states))];
  };
  const lines = [Array<string>(size + 2).fill('0'), ...Array.from({ length: 1 + below(6) }, randomLine)];
  return { ...kind, states, variables, lines };
}

export function textOfTable({ states, neighbourhood, symmetry, variables, lines }: PlainTable): string {
  return [
    `@RULE Random\n@TABLE\nn_states:${states}\nneighborhood:${neighbourhood}\nsymmetries:${symmetry}`,
    ...Object.entries(variables).map(([name, values]) => `var ${name}={${values.join()}}`),
    ...lines.map((line) => line.join()),
  ].join('\n');
}

export function nextInTable(table: PlainTable, stateAt: (dx: number, dy: number) => number): number {
  const { variables } = table;
  const centre = stateAt(0, 0);
  const rings = [RINGS[table.neighbourhood].map((offset) => stateAt(...offset))];
  for (const ring of rings) {
    for (const order of GENERATORS[table.neighbourhood][table.symmetry]) {
      const moved = Array.from(order, (place) => ring[Number(place)]);
      if (!rings.some((known) => known.join() === moved.join())) rings.push(moved);
    }
  }
  for (const line of table.lines) {
    const bound = Object.keys(variables).filter((name) => line.indexOf(name) !== line.lastIndexOf(name));
    let choices: Record<string, number[]>[] = [{}];
    for (const name of bound.sort())
      choices = variables[name].flatMap((value) => choices.map((choice) => ({ ...choice, [name]: [value] })));
    for (const choice of choices) {
      const sets = line.map((word) => (word in variables ? { ...variables, ...choice }[word] : [Number(word)]));
      const around = sets.slice(1, -1);
      const matches = (ring: number[]): boolean =>
        table.symmetry === 'permute' ? matchesInAnyOrder(ring, around) : ring.every((s, at) => around[at].includes(s));
      if (sets[0].includes(centre) && rings.some(matches)) return sets[sets.length - 1][0];
    }
  }
  return centre;
}

/** Hall's condition: every group of states has as many sets that can take one of them as it has neighbours. */
function matchesInAnyOrder(ring: number[], sets: number[][]): boolean {
  return Array.from({ length: 2 << Math.max(...ring) }).every((_, group) => {
    const isIn = (state: number): boolean => ((group >> state) & 1) === 1;
    return sets.filter((set) => set.some(isIn)).length >= ring.filter(isIn).length;
  });
}
