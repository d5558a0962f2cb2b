// A macrocell file is a quadtree, as `Cells` is, so it is copied node by node and never expanded.
import { bounds } from '../../cells/measure';
import { translate } from '../../cells/transform';
import { depthFor, MAX_STATES, NO_CELLS } from '../../cells/tree';
import { isBounded, isOnBoard } from '../../geometry/board';
import { hasMarks, type Rule } from '../../rules/rule';
import { checkLimit, MAX_MACROCELL_NODES } from '../limits';
import { describeBoard } from '../syntax/describeBoard';
import { fileOrigin, type FileRule, parseFileRule, PLAIN_LIFE, ruleInLine, splitFileRule } from '../syntax/fileRule';
import { Notes } from '../syntax/Notes';
import { parseGeneration, readIntegers } from '../syntax/numbers';
import { SECOND_PATTERN } from '../syntax/PatternError';
import { type Known, makeReading, type Reading } from '../syntax/reading';
import { Source } from '../syntax/Source';
import { ruleOfLines, takeEmbeddedLine } from './embeddedLines';
import { MacrocellNodes } from './MacrocellNodes';

/** The root's centre lies one row below the file's 0,0. */
export const ROOT_OFFSET = 1n;

export function readMacrocell(source: Source, known: Known = {}): Reading {
  checkNodeCount(source);
  const notes = new Notes();
  let nodes: MacrocellNodes | undefined;
  let fileRule = PLAIN_LIFE;
  let generation = 0n;
  let timeline = false;
  const ruleLines: string[] = [];
  while (source.nextLine()) {
    if (source.first === '#') {
      const { line } = source;
      const rule = ruleInLine(line);
      const isGeneration = /^#G(?![a-z])/i.test(line);
      if (rule !== undefined || isGeneration) source.countSetting();
      if (rule !== undefined) fileRule = readRule(source, rule, ruleLines.splice(0), nodes && fileRule.rule);
      else if (isGeneration) generation = parseGeneration(line.slice(2).trim());
      else if (line.startsWith('#FRAME')) timeline = true;
      else if (!takeEmbeddedLine(source, ruleLines)) notes.addLine(source);
    } else if (source.first !== '[') {
      nodes ??= nodesFor(source, fileRule.rule, known);
      nodes.readLine(fileRule.rule);
    } else if (!/^\[M2\]/i.test(source.line)) throw source.unexpected(source.from);
    else if (nodes) throw source.error(SECOND_PATTERN);
    else source.countSetting();
  }

  source.mark = undefined;
  const centre = fileOrigin(fileRule.board);
  const cells = translate(nodes?.build() ?? NO_CELLS, centre.x, centre.y + ROOT_OFFSET);
  const box = isBounded(fileRule.board) && bounds(cells);
  if (box && !isOnBoard(fileRule.board, box))
    throw source.error(`some cells lie outside ${describeBoard(fileRule.board)}`);
  const reading = makeReading(cells, fileRule, notes, generation);
  if (timeline) reading.notices.push('The file holds a timeline, of which only the last tree was read.');
  else if (nodes?.hasStrays())
    reading.notices.push('The file may be cut short: its last node leaves other nodes unused.');
  return reading;
}

/** `earlier` is the rule under which some nodes have been read already. */
function readRule(source: Source, text: string, ruleLines: string[], earlier: Rule | undefined): FileRule {
  const fileRule = parseFileRule(text, ruleOfLines(source, ruleLines, splitFileRule(text)[0]));
  if (earlier && (earlier.states > 2 || fileRule.rule.states > 2) && earlier.name !== fileRule.rule.name)
    throw source.error('the rule must come before the nodes');
  return fileRule;
}

function nodesFor(source: Source, rule: Rule, { liveOnly }: Known): MacrocellNodes {
  if (liveOnly && hasMarks(rule)) return new MacrocellNodes(source, 1, true);
  return new MacrocellNodes(source, rule.states > 2 ? depthOfStates(source) : 1);
}

/** The planes that the file's states need. Its rule may have far more, as a missing one does. */
function depthOfStates({ text }: Source): number {
  const lines = new Source(text);
  const numbers = new Float64Array(5);
  let bits = 0;
  while (lines.nextLine()) {
    // Only these can start a node of level 1.
    if ('10+,'.includes(lines.first) && readIntegers(lines, numbers) && numbers[0] === 1)
      bits |= numbers[1] | numbers[2] | numbers[3] | numbers[4];
  }
  return depthFor(bits & (MAX_STATES - 1));
}

/** Counting the lines costs no memory, where building the nodes up to the limit costs hundreds of megabytes. */
function checkNodeCount(source: Source): void {
  // A node takes a character and a line end at least.
  if (source.text.length <= 2 * MAX_MACROCELL_NODES) return;
  const lines = new Source(source.text);
  for (let count = 0; lines.nextLine();) {
    if (lines.first === '#' || lines.first === '[') continue;
    source.mark = lines.from;
    checkLimit(++count, MAX_MACROCELL_NODES, 'macrocell nodes');
  }
}
