import { UserError } from '../../../common/errors';
import type { StateStyles, TreeRule } from '../rule';
import { compileTable } from './compileTable';
import { Effort } from './limits';
import { faultAt, type Section, sectionsOf } from './lines';
import { readStyles } from './readStyles';
import { readTable } from './readTable';
import { readTree } from './readTree';
import { hashOf } from './Sequences';

type Behaviour = Pick<TreeRule, 'states' | 'neighbourhood' | 'tree'>;

/** Reads the text of a `.rule`, `.table` or `.tree` file. Throws a `UserError`, with the line where there is one. */
export function parseRuleFile(text: string, name: string): TreeRule {
  const sections = sectionsOf(text);
  const behaviour = behaviourOf(sections);
  return styled({ family: 'tree', name, ...behaviour }, readStyles(sections, behaviour.states));
}

/** The rule with these styles alone, and the digest that goes with them. */
export function styled(rule: Omit<TreeRule, 'styles' | 'digest'>, styles: StateStyles): TreeRule {
  const { nodes } = rule.tree;
  const rest = Array.from(JSON.stringify([rule.neighbourhood, rule.states, styles]), (letter) => letter.charCodeAt(0));
  const half = (seed: number): string =>
    (hashOf(nodes, 0, nodes.length, hashOf(rest, 0, rest.length, seed)) >>> 0).toString(16).padStart(8, '0');
  return { ...rule, styles, digest: half(1) + half(2) };
}

function behaviourOf(sections: readonly Section[]): Behaviour {
  const section = sections.find(({ name }) => name === 'TABLE' || name === 'TREE') ?? sections[0];
  if (section.name === '' && (sections.length > 1 || section.lines.length === 0))
    throw faultAt((sections.at(1) ?? section).heading, 'the file has no @TABLE or @TREE section');
  if (section.name === 'TREE' || (section.name === '' && /^num_/i.test(section.lines[0].text))) {
    const { states, tree } = readTree(section);
    return { states, tree, neighbourhood: tree.neighbours === 4 ? 'vonNeumann' : 'moore' };
  }
  try {
    const effort = new Effort();
    const table = readTable(section, effort);
    return { states: table.states, neighbourhood: table.neighbourhood.kind, tree: compileTable(table, effort) };
  } catch (error) {
    // A limit on the whole table belongs to its heading.
    throw error instanceof UserError && !error.place ? faultAt(section.heading, error.reason, 'tooLarge') : error;
  }
}
