/** The arguments of the kernel's `applyRule`: the nine squares in reading order, then five facts about their total. */
export const INPUT_COUNT = 14;
export const [NW, N, NE, W, CENTRE, E, SW, S, SE] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
export const [ONES, TWOS, FOURS, EIGHTS, THREE_OR_FOUR] = [9, 10, 11, 12, 13];

/** Operands are wires: the inputs come first, and then each gate's output in turn. */
export interface Gate {
  readonly kind: 'and' | 'andNot' | 'or' | 'xor';
  readonly first: number;
  readonly second: number;
}

/** Twice a wire, plus 1 if it is inverted. Inverting costs nothing, since the next gate can take it into account. */
export type Signal = number;

export interface Circuit {
  readonly gates: readonly Gate[];
  readonly output: Signal;
}

export const signalOf = (wire: number): Signal => 2 * wire;
export const wireOf = (signal: Signal): number => signal >> 1;
export const isInverted = (signal: Signal): boolean => (signal & 1) === 1;
export const not = (signal: Signal): Signal => signal ^ 1;

/** A circuit as it is built. A gate that it has already is not made again. */
export class GateList {
  readonly gates: Gate[] = [];
  private readonly made = new Map<string, Signal>();

  and(a: Signal, b: Signal): Signal {
    if (isInverted(a)) return isInverted(b) ? not(this.gate('or', a, b)) : this.gate('andNot', b, a);
    return this.gate(isInverted(b) ? 'andNot' : 'and', a, b);
  }

  or(a: Signal, b: Signal): Signal {
    return not(this.and(not(a), not(b)));
  }

  xor(a: Signal, b: Signal): Signal {
    return this.gate('xor', a, b) ^ ((a ^ b) & 1);
  }

  copy(): GateList {
    const copy = new GateList();
    copy.gates.push(...this.gates);
    for (const [key, signal] of this.made) copy.made.set(key, signal);
    return copy;
  }

  private gate(kind: Gate['kind'], a: Signal, b: Signal): Signal {
    const [first, second] = a > b && kind !== 'andNot' ? [wireOf(b), wireOf(a)] : [wireOf(a), wireOf(b)];
    const key = `${first}${kind}${second}`;
    const signal = this.made.get(key) ?? signalOf(INPUT_COUNT + this.gates.push({ kind, first, second }) - 1);
    this.made.set(key, signal);
    return signal;
  }
}
