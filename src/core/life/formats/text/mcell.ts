// Mirek's Cellebration keeps its settings and its runs in lines that start with "#".
import { UserError } from '../../../common/errors';
import { quote } from '../../../common/quote';
import { bounds } from '../../cells/measure';
import { mapStates } from '../../cells/states';
import { translate } from '../../cells/transform';
import { type Cells, MAX_STATES } from '../../cells/tree';
import { ENDLESS, isBounded, isOnBoard, type LifeBoard } from '../../geometry/board';
import { ORIGIN } from '../../geometry/rect';
import type { Rule } from '../../rules/rule';
import { RleBodyReader } from '../rle/rleBody';
import { CellCollector } from '../syntax/CellCollector';
import { describeBoard } from '../syntax/describeBoard';
import { type FileRule, parseFileRule, tryFileRule } from '../syntax/fileRule';
import { Notes } from '../syntax/Notes';
import { SECOND_PATTERN, unexpected } from '../syntax/PatternError';
import { makeReading, type Reading } from '../syntax/reading';
import type { Source } from '../syntax/Source';
import { RLE_PREFIXES } from '../syntax/stateLetters';

/** It takes every state, since MCell files have some that their rule lacks. */
const ANY_RULE: Rule = { family: 'missing', name: 'MCell', states: MAX_STATES };
const SETTINGS = ['GAME', 'GOLLY', 'RULE', 'BOARD', 'WRAP'];
/** The games whose rules are spelt as ours are. */
const OUR_GAMES = /^(life|generations|larger than life|)$/i;

type Settings = Map<string, { readonly text: string; readonly offset: number }>;

export function readMCell(source: Source): Reading {
  const notes = new Notes();
  const settings: Settings = new Map();
  const collector = new CellCollector(ORIGIN, ENDLESS);
  const runs = new RunReader(source, collector);
  let versionLines = 0;
  while (source.nextLine()) {
    const { line, from } = source;
    if (source.first !== '#') throw source.error('each line of an MCell file must start with "#"');
    const tag = /^#([a-z]*)/i.exec(line)?.[1].toUpperCase() ?? '';
    // A space need not follow the tag of the runs, which may themselves start with a letter.
    if (line.startsWith('#L') && (tag === 'L' || /^#L[\d.$A-X]*$/.test(line))) runs.readLine();
    else if (tag.startsWith('D') || tag === 'N' || tag === 'C') notes.addLine(source);
    else if (tag === 'MCELL' && ++versionLines > 1) throw source.error(SECOND_PATTERN);
    else if (SETTINGS.includes(tag) && !settings.has(tag))
      settings.set(tag, { text: line.slice(1 + tag.length).trim(), offset: from });
  }
  runs.finish();

  const fileRule = readRule(source, settings);
  source.mark = undefined;
  const stated = collector.build();
  const cells = mapStates(stated, (state) => (state < fileRule.rule.states ? state : 1));
  const reading = makeReading(centred(cells, fileRule.board), fileRule, notes);
  if (cells !== stated)
    reading.notices.push(`Cells in states that the rule ${fileRule.rule.name} lacks were given state 1, as in Golly.`);
  return reading;
}

/** The runs are those of RLE, but that the prefixes are `a` to `j`, and a line may end after one. */
class RunReader {
  private readonly body: RleBodyReader;
  private prefix = '';

  constructor(
    private readonly source: Source,
    collector: CellCollector,
  ) {
    this.body = new RleBodyReader(source, collector, ANY_RULE);
  }

  readLine(): void {
    const { source } = this;
    const text = source.line.slice('#L'.length).trimStart();
    const base = source.to - text.length - this.prefix.length;
    const line = this.prefix + text;
    const fault = /[^\d\s.$A-Xa-j]|[a-j](?![A-X]|$)/.exec(line);
    if (fault) throw source.error(unexpected(line, fault.index), base + fault.index);
    this.prefix = /[a-j]$/.exec(line.slice(-1))?.[0] ?? '';
    const runs = line.replace(/[a-j]/g, (prefix) => RLE_PREFIXES['abcdefghij'.indexOf(prefix)]);
    this.body.feed(runs, 0, runs.length - this.prefix.length, base);
  }

  finish(): void {
    if (this.prefix || this.body.midRun) throw this.source.error('the file ends in the middle of a run');
  }
}

function readRule(source: Source, settings: Settings): FileRule {
  const [game, size] = [settings.get('GAME')?.text ?? '', settings.get('BOARD')];
  const stated = settings.get('GOLLY') ?? settings.get('RULE');
  const text = stated?.text ?? '';
  source.mark = stated?.offset;
  if (!settings.has('GOLLY') && !OUR_GAMES.test(game) && tryFileRule(text)?.rule.family !== 'tree')
    throw source.error(`MCell's game ${quote(game)} is not supported; a "#GOLLY" line can name a rule to run instead`);
  if (/^\d+(,\d+){5}/.test(text)) throw source.error('the rule is an MCell rules table, which is not supported');
  const fileRule = parseFileRule(text);
  if (!size || text.includes(':')) return fileRule;

  source.mark = size.offset;
  const sides = /^(\d+)\s*x\s*(\d+)$/i.exec(size.text);
  if (!sides) throw source.error('the board should look like "#BOARD 300x200"');
  const wraps = settings.get('WRAP')?.text === '1';
  return parseFileRule(`${text}:${wraps ? 'T' : 'P'}${sides[1]},${sides[2]}`);
}

/** As in Golly, empty rows and columns before the cells move them off the middle, but here never off the board. */
function centred(cells: Cells, board: LifeBoard): Cells {
  const box = bounds(cells);
  if (!box) return cells;
  const [width, height] = isBounded(board) ? [board.width, board.height] : [0, 0];
  const [dx, dy] = [(BigInt(width) + 1n - box.width) >> 1n, (BigInt(height) + 1n - box.height) >> 1n];
  const places = [
    { ...box, left: box.left + dx, top: box.top + dy },
    { ...box, left: dx, top: dy },
  ];
  const place = places.find((area) => isOnBoard(board, area));
  if (!place)
    throw new UserError(`the pattern is ${box.width} x ${box.height}, and does not fit ${describeBoard(board)}`);
  return translate(cells, place.left - box.left, place.top - box.top);
}
