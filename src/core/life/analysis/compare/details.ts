// How two versions differ in anything but their cells.
import { grouped } from '../../../common/words';
import { describeBoard } from '../../formats/syntax/describeBoard';
import { boardKey, isBounded, type LifeBoard } from '../../geometry/board';
import type { Pattern } from '../../pattern/pattern';
import { ruleKey } from '../../rules/rule';

/** One side is absent where a version does not have the thing at all. */
export interface ChangedDetail {
  readonly what: 'Rule' | 'Board' | 'Generation' | 'Name' | 'Author' | 'Comment';
  readonly before?: string;
  readonly after?: string;
}

type Details = Omit<Pattern, 'cells'>;

/** Tells apart two boards that have one name. */
function joinsInWords(board: LifeBoard): string {
  if (!isBounded(board)) return '';
  const { twisted, shift } = board;
  return `${twisted ? `, twisted along its ${twisted}` : ''}${shift ? `, by ${shift.by} along its ${shift.along}` : ''}`;
}

/** The lines that are left over once each has been paired with an equal one of `others`. */
function linesNotIn(lines: readonly string[], others: readonly string[]): string[] {
  const spare = new Map<string, number>();
  for (const line of others) spare.set(line, (spare.get(line) ?? 0) + 1);
  return lines.filter((line) => {
    const count = spare.get(line) ?? 0;
    spare.set(line, count - 1);
    return count <= 0;
  });
}

function changedComments(before: readonly string[], after: readonly string[]): ChangedDetail[] {
  const [gone, added] = [linesNotIn(before, after), linesNotIn(after, before)];
  if (gone.length + added.length === 0) {
    const isReordered = before.some((line, index) => line !== after[index]);
    return isReordered ? [{ what: 'Comment', before: before.join('\n'), after: after.join('\n') }] : [];
  }
  if (gone.length === added.length) return gone.map((line, i) => ({ what: 'Comment', before: line, after: added[i] }));
  return [
    ...gone.map((line): ChangedDetail => ({ what: 'Comment', before: line })),
    ...added.map((line): ChangedDetail => ({ what: 'Comment', after: line })),
  ];
}

export function changedDetails(before: Details, after: Details): ChangedDetail[] {
  const changed = (
    what: ChangedDetail['what'],
    words: (details: Details) => string | undefined,
    key = words,
  ): ChangedDetail[] => (key(before) === key(after) ? [] : [{ what, before: words(before), after: words(after) }]);
  const isRedefined = before.rule.name === after.rule.name;
  return [
    ...changed(
      'Rule',
      (each) => (isRedefined && each === after ? `another ${each.rule.name}` : each.rule.name),
      ({ rule }) => ruleKey(rule),
    ),
    ...changed(
      'Board',
      ({ board }) => describeBoard(board).replace(/^the /, '') + joinsInWords(board),
      ({ board }) => boardKey(board),
    ),
    ...changed('Generation', ({ generation }) => grouped(generation)),
    ...changed('Name', ({ name }) => name),
    ...changed('Author', ({ author }) => author),
    ...changedComments(before.comments, after.comments),
  ];
}
