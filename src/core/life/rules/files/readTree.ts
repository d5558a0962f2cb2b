// Reads the lines of a @TREE section.
import { quote } from '../../../common/quote';
import { counted } from '../../../common/words';
import { MAX_STATES } from '../../cells/tree';
import type { DecisionTree } from '../decisionTree';
import { MAX_LINES, MAX_TREE_ENTRIES, tooManyEntries } from './limits';
import { faultAt, fillsEmptySpace, type Line, type Section, wholeSetting, withoutComment } from './lines';

const SETTING = /^(num_states|num_neighbors|num_nodes)\s*=\s*(.*)/i;

export function readTree({ heading, lines }: Section): { states: number; tree: DecisionTree } {
  const first = lines.findIndex(({ text }) => !SETTING.test(text));
  const [settings, nodeLines] = first < 0 ? [lines, []] : [lines.slice(0, first), lines.slice(first)];
  const setting = (key: string, least: number, most: number): [number, Line] => {
    const line = settings.findLast(({ text }) => text.toLowerCase().startsWith(key));
    if (!line)
      throw faultAt(nodeLines.at(0) ?? heading, `a tree starts with three settings, and this one lacks "${key}="`);
    return [wholeSetting(line, key, SETTING.exec(withoutComment(line))?.[2] ?? '', least, most), line];
  };
  const [states] = setting('num_states', 2, MAX_STATES);
  const [neighbours, neighboursLine] = setting('num_neighbors', 4, 8);
  if (neighbours !== 4 && neighbours !== 8) throw faultAt(neighboursLine, 'num_neighbors must be 4 or 8');
  const [count, countLine] = setting('num_nodes', 1, MAX_LINES);
  if (count * states > MAX_TREE_ENTRIES) throw faultAt(countLine, tooManyEntries().reason, 'tooLarge');
  if (count !== nodeLines.length)
    throw faultAt(countLine, `num_nodes is ${count}, but the tree has ${counted(nodeLines.length, 'line')} of nodes`);

  const nodes = new Uint32Array(count * states);
  const levels: number[] = [];
  for (const line of nodeLines) {
    const [level, ...entries] = numbersOf(line, states);
    if (level < 1 || level > neighbours + 1) throw faultAt(line, `a node's level must be from 1 to ${neighbours + 1}`);
    for (let state = 0; state < states; state++) {
      const entry = entries[state];
      if (level === 1 && entry >= states) throw faultAt(line, `the states are 0 to ${states - 1}, and so not ${entry}`);
      if (level > 1 && levels[entry] !== level - 1)
        throw faultAt(line, `${entry} is not the number of an earlier node of level ${level - 1}`);
      nodes[levels.length * states + state] = level === 1 ? entry : entry * states;
    }
    levels.push(level);
  }
  if (levels[count - 1] !== neighbours + 1)
    throw faultAt(nodeLines[count - 1], `the last node is the root, and so must have level ${neighbours + 1}`);

  const root = (count - 1) * states;
  let amidEmpty = root;
  for (let lookup = 0; lookup < neighbours; lookup++) amidEmpty = nodes[amidEmpty];
  if (nodes[amidEmpty] !== 0) throw fillsEmptySpace(nodeLines[amidEmpty / states], nodes[amidEmpty]);
  return { states, tree: { neighbours, nodes, root } };
}

function numbersOf(line: Line, states: number): number[] {
  const words = withoutComment(line).split(/\s+/, states + 2);
  const odd = words.find((word) => !/^\d{1,9}$/.test(word));
  if (odd !== undefined) throw faultAt(line, `a node is a line of whole numbers, and ${quote(odd)} is not one`);
  if (words.length !== states + 1) throw faultAt(line, `a node has its level and then ${states} entries, one a state`);
  return words.map(Number);
}
