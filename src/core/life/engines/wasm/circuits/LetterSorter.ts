// Once the number of neighbours is known, an isotropic rule only has to tell at most 13 arrangements apart: Hensel's
// letters. A few features, joined by a gate each, do that for any set of letters.
import { bitCount } from '../../../../common/bits';
import { answersOf, buildTerm, costOf, makeFeatures, type Operation, type Term } from './features';
import { type GateList, not, type Signal } from './gates';

/** A feature or its opposite, with its answers for the arrangements as bits. */
interface Test {
  readonly feature: Term;
  readonly isInverted: boolean;
  readonly answers: number;
  readonly cost: number;
}

/** Reads as "this test, and/or/xor the rest". The last has no rest. */
interface Chain {
  readonly test: Test;
  readonly joint?: Operation;
  readonly rest?: Chain;
  readonly cost: number;
}

/** Longer chains take longer to find, and save nothing. */
const CHAIN_LENGTHS = [3, 4];
/** Any test can be joined by xor, so trying that at the head of a longer chain would take too long. */
const LONGEST_WITH_XOR = 3;

let features: Term[] | undefined;

/** The cheapest chain of at most `length` tests that holds for all of `yes` and none of `no`, if it costs under `limit`. */
function cheapestChain(
  tests: readonly Test[],
  yes: number,
  no: number,
  length: number,
  limit: number,
): Chain | undefined {
  let best: Chain | undefined;
  const all = yes | no;
  for (const test of tests) {
    const { cost } = test;
    if (cost >= limit) break;
    const answers = test.answers & all;
    if (answers === yes) return { test, cost };
    if (length === 1 || answers === 0 || answers === all) continue;
    const joint = (answers & no) === 0 ? 'or' : (answers & yes) === yes ? 'and' : 'xor';
    if (joint === 'xor' && (test.isInverted || length > LONGEST_WITH_XOR)) continue;
    const restYes = joint === 'or' ? yes & ~answers : joint === 'and' ? yes : yes ^ answers;
    const restNo = joint === 'or' ? no : joint === 'and' ? no & answers : no ^ answers;
    const rest = cheapestChain(tests, restYes, restNo, length - 1, limit - cost - 1);
    if (!rest) continue;
    best = { test, joint, rest, cost: cost + 1 + rest.cost };
    limit = best.cost;
  }
  return best;
}

/** Builds the gates that pick letters, sharing them between all the neighbour counts of one rule. */
export class LetterSorter {
  private readonly built = new Set<Term>();

  constructor(private readonly list: GateList) {}

  /** A signal that is set for the arrangements in `yes` and clear for those in `no`. Neither may be empty. */
  signalFor(yes: readonly number[], no: readonly number[]): Signal {
    const arrangements = [...yes, ...no];
    const inputs = Array.from({ length: 9 }, (_, wire) =>
      arrangements.reduce((bits, arrangement, i) => bits | (((arrangement >> wire) & 1) << i), 0),
    );
    const [all, wanted] = [2 ** arrangements.length - 1, 2 ** yes.length - 1];
    return this.sort(inputs, wanted, all & ~wanted);
  }

  private sort(inputs: readonly number[], yes: number, no: number): Signal {
    const tests = this.testsFor(inputs, yes | no);
    for (const length of CHAIN_LENGTHS) {
      const chain = cheapestChain(tests, yes, no, length, Infinity);
      if (chain) return this.buildChain(chain);
    }
    // Some feature tells any two letters apart, so halving the letters ends in chains.
    const unevenness = ({ answers }: Test): number => Math.abs(2 * bitCount(answers) - bitCount(yes | no));
    const test = tests.reduce((best, other) =>
      unevenness(other) + other.cost < unevenness(best) + best.cost ? other : best,
    );
    const [signal, { list }] = [this.buildChain({ test, cost: 0 }), this];
    const side = (answer: Signal, letters: number): Signal[] => {
      if ((yes & letters) === 0) return [];
      return [(no & letters) === 0 ? answer : list.and(answer, this.sort(inputs, yes & letters, no & letters))];
    };
    return [...side(signal, test.answers), ...side(not(signal), ~test.answers)].reduce((a, b) => list.or(a, b));
  }

  /** Cheapest first, and only the cheapest for each set of answers. */
  private testsFor(inputs: readonly number[], all: number): Test[] {
    const tests = new Map<number, Test>();
    const priced = (features ??= makeFeatures()).map((feature) => ({ feature, cost: costOf(feature, this.built) }));
    for (const { feature, cost } of priced.sort((a, b) => a.cost - b.cost)) {
      const answers = answersOf(feature, inputs) & all;
      if (tests.has(answers) || answers === 0 || answers === all) continue;
      tests.set(answers, { feature, cost, answers, isInverted: false });
      tests.set(all & ~answers, { feature, cost, answers: all & ~answers, isInverted: true });
    }
    return [...tests.values()];
  }

  private buildChain({ test, joint, rest }: Chain): Signal {
    const feature = buildTerm(test.feature, this.list, this.built);
    const signal = test.isInverted ? not(feature) : feature;
    return joint && rest ? this.list[joint](signal, this.buildChain(rest)) : signal;
  }
}
