// The families of rules. A rule is plain data, so it can be sent to a worker.
import { UserError } from '../../common/errors';
import type { Lattice } from '../geometry/lattice';
import type { DecisionTree } from './decisionTree';
import { type RangeRule, reachAcross } from './range/rangeRule';

export type Neighbourhood = 'moore' | 'hexagonal' | 'vonNeumann';

interface NamedRule {
  /** The canonical spelling, such as `B3/S23`. */
  readonly name: string;
  /** With state 0, so from 2 to 256. */
  readonly states: number;
}

/** Two states, and a neighbourhood within 3 x 3 squares. */
export interface LifeLikeRule extends NamedRule {
  readonly family: 'lifeLike';
  readonly neighbourhood: Neighbourhood;
  /**
   * The next state for each configuration of 3 x 3 squares. Bits 0 to 8 of the index are NW N NE, W centre E, SW S SE.
   * Entry 0 is always 0: a rule with B0 is stored with dead and alive swapped wherever empty space would be alive.
   */
  readonly table: Uint8Array;
  /** Takes the place of `table` in the step from an odd generation, if empty space blinks under the rule as written. */
  readonly oddTable?: Uint8Array;
  /** Bit n is set if, in `table`, n neighbours give birth or let a cell survive. Absent if their arrangement matters. */
  readonly counts?: { readonly birth: number; readonly survival: number };
}

/** A two-state rule with more states laid over it. The base never has an `oddTable`. */
export interface LayeredRule extends NamedRule {
  readonly family: 'generations' | 'history' | 'super' | 'investigator';
  readonly base: LifeLikeRule;
}

export type Colour = readonly [red: number, green: number, blue: number];

/** How a rule wants its states shown. Each list goes by state, and may have gaps. */
export interface StateStyles {
  readonly colours?: readonly (Colour | undefined)[];
  readonly names?: readonly (string | undefined)[];
  readonly arrows?: readonly ('east' | 'north' | 'west' | 'south' | undefined)[];
}

/** Any rule within 3 x 3 squares: one from a rule file, or one of von Neumann's. Empty space stays empty. */
export interface TreeRule extends NamedRule {
  readonly family: 'tree';
  readonly neighbourhood: Neighbourhood | 'oneDimensional';
  readonly tree: DecisionTree;
  /** Differs between two rules of one name that differ in anything else. Empty if the name can mean only one. */
  readonly digest: string;
  readonly styles: StateStyles;
  /** The text of the rule file, if it came inside a pattern's file, and so belongs in any that is written. */
  readonly embedded?: string;
}

/** A rule whose file has not been found. It may have any state, and cannot be run. */
export interface MissingRule extends NamedRule {
  readonly family: 'missing';
}

export type Rule = LifeLikeRule | LayeredRule | RangeRule | TreeRule | MissingRule;

/** A rule that looks no further than 3 x 3 squares. */
export type NearRule = LifeLikeRule | LayeredRule | TreeRule;

export class RuleError extends UserError {
  constructor(reason: string) {
    super(reason, { code: 'badRule' });
  }
}

export type Refuse = (reason: string) => never;

/** Gives a function that throws a `RuleError`, whose reason follows the start of what the user wrote. */
export function refuserFor(written: string): Refuse {
  const trimmed = written.trim();
  const shown = trimmed.slice(0, 80).replace(/\s+/g, ' ') + (trimmed.length > 80 ? '…' : '');
  return (reason) => {
    throw new RuleError(`the rule "${shown}" ${reason}`);
  };
}

/** Equal for rules that are the same. The name is not enough, since a rule file can be edited. */
export function ruleKey(rule: Rule): string {
  if (rule.family === 'missing') return `${rule.name} missing`;
  return rule.family === 'tree' && rule.digest ? `${rule.name} ${rule.digest}` : rule.name;
}

export function sameRule(a: Rule, b: Rule): boolean {
  return ruleKey(a) === ruleKey(b);
}

/** Under these rules the odd states are alive, and the rest of a state is a mark. */
export function hasMarks(rule: Rule): rule is LayeredRule & { readonly family: 'history' | 'super' } {
  return rule.family === 'history' || rule.family === 'super';
}

/** The one state of those rules that changes what the live cells do. It never comes or goes. */
export const WALL = 6;

/** Whether even and odd generations follow different steps, so that a generation's parity is part of its state. */
export function alternates(rule: Rule): boolean {
  return rule.family === 'lifeLike' ? rule.oddTable !== undefined : rule.family === 'range' && rule.alternates;
}

export function latticeOf(rule: Rule): Lattice {
  if (rule.family === 'range') return rule.lattice;
  if (rule.family === 'missing') return 'square';
  return ('base' in rule ? rule.base : rule).neighbourhood === 'hexagonal' ? 'hexagonal' : 'square';
}

/** How many squares away, in any direction, a cell can have an effect in one generation. */
export function reachOf(rule: Rule): number {
  return rule.family === 'range' ? reachAcross(rule) : 1;
}
