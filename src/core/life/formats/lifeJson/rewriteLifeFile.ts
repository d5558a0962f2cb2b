import { bounds } from '../../cells/measure';
import { sameCells } from '../../cells/tree';
import { isBounded, sameBoard } from '../../geometry/board';
import { SIDES } from '../../geometry/joins';
import type { Pattern } from '../../pattern/pattern';
import { lineEndOf, type Source } from '../syntax/Source';
import { editCells, type ListEdit, type OldList } from './editCells';
import { editMembers, type Entry, type Layout } from './editMembers';
import { forEachItem, type JsonProperty, type JsonValue } from './json';
import { type Key, KEYS, knownKey, type LifeKeys } from './LifeKeys';
import { impliedSide } from './readLifeFile';
import { coordinateJson, settingsOf, versionFor } from './writeLifeFile';

/** The new JSON of each key that changes, or undefined for one that goes. */
type Changes = Map<Key, string | undefined>;

/** The source's JSON, which reads as `old`, with only those keys changed that must be for it to read as `next`. */
export function rewriteLifeFile(source: Source, keys: LifeKeys, old: Pattern, next: Pattern): string {
  const { text } = source;
  const { object } = keys;
  const [before, after] = [settingsOf(old), settingsOf(next)];
  const changes: Changes = new Map(KEYS.filter((key) => before[key] !== after[key]).map((key) => [key, after[key]]));
  const [outer, inner] = layouts(source, keys);

  const statedVersion = keys.whole('version') ?? 1n;
  const goesDown = versionFor(next) < statedVersion;
  if (versionFor(next) === statedVersion) changes.delete('version');
  else changes.set('version', after.version);
  // The first release knows fewer names of rules.
  if (goesDown && (keys.text('rule') ?? next.rule.name) !== next.rule.name) changes.set('rule', after.rule);
  if (changes.has('ruleFile')) changes.set('ruleFile', after.ruleFile?.replaceAll('\n', outer.lineEnd));
  // A shift or a twist that had no effect on the old board might have one on the new.
  if (!sameBoard(old.board, next.board)) {
    for (const key of ['twisted', 'widthShift', 'heightShift'] as const) changes.set(key, after[key]);
  }

  // Two states, and version 1, have fewer ways to spell a cell.
  const narrows = goesDown || (old.rule.states > 2 && next.rule.states === 2);
  const resized = isBounded(next.board) && (changes.has('width') || changes.has('height'));
  if (resized || narrows || !sameCells(old.cells, next.cells)) {
    const property = keys.get('cells') ?? keys.get('rle');
    const list = { ...readList(text, keys, property), cells: old.cells };
    const edit = editCells(list, next, resized);
    const members = property?.value.type === 'list' ? list.items : [];
    const entries =
      members.length > 0
        ? edit.entries
        : edit.entries.map(({ text }) => ({ text: text ?? JSON.stringify(list.items[0].text) }));
    const [listText, span] = property?.value.type === 'list' ? [text, property.value] : ['[]', { start: 0, end: 2 }];
    changes.set(edit.key, editMembers(listText, span, members, entries, inner));
    changes.set(edit.key === 'cells' ? 'rle' : 'cells', undefined);
    for (const axis of ['x', 'y'] as const) {
      if (edit.origin[axis] !== list.origin[axis]) changes.set(axis, coordinateJson(edit.origin[axis]));
    }
    for (const side of sidesToState(keys, edit, next)) changes.set(side, after[side]);
  }

  const edited = editMembers(text, object, object.properties, propertyEntries(text, object.properties, changes), outer);
  return text.slice(source.start, object.start) + edited + text.slice(object.end, source.end);
}

function readList(text: string, keys: LifeKeys, property: JsonProperty | undefined): Omit<OldList, 'cells'> {
  const items: JsonValue[] = [];
  const pairs: JsonValue[][] = [];
  if (property?.value.type === 'list') {
    forEachItem(text, property.value, (item, inner) => {
      items.push(item);
      if (item.type === 'list') pairs.push(inner);
    });
  } else if (property) items.push(property.value);
  return { key: keys.get('rle') ? 'rle' : 'cells', origin: keys.origin(), items, pairs };
}

/** A side that the file leaves out follows the cells, so an edit to them must not move it. */
function sidesToState(
  keys: LifeKeys,
  { origin, rowsSize }: ListEdit,
  { cells, board }: Pattern,
): ('width' | 'height')[] {
  if (!isBounded(board)) return [];
  const box = bounds(cells) ?? { left: 0n, top: 0n, width: 0n, height: 0n };
  const implied = {
    width: impliedSide(box.left + box.width, origin.x, rowsSize?.width ?? 0),
    height: impliedSide(box.top + box.height, origin.y, rowsSize?.height ?? 0),
  };
  return SIDES.filter((side) => !keys.get(side) && implied[side] !== board[side]);
}

/** How new members of the top object, and of its list, are laid out. */
function layouts({ text }: Source, { object }: LifeKeys): [Layout, Layout] {
  const lineEnd = lineEndOf(text);
  const first = object.properties.at(0);
  const indent = first
    ? /[\r\n]([ \t]*)$/.exec(text.slice(Math.max(object.start, first.start - 200), first.start))?.[1]
    : '  ';
  const at = (depth: number): Layout =>
    indent === undefined
      ? { lead: ' ', closing: '', lineEnd }
      : { lead: lineEnd + indent.repeat(depth), closing: lineEnd + indent.repeat(depth - 1), lineEnd };
  return [at(1), at(2)];
}

function propertyEntries(text: string, properties: JsonProperty[], changes: Changes): Entry[] {
  const present = new Set(properties.map(knownKey));
  // "cells" and "rle" take each other's place.
  const replacement = (['cells', 'rle'] as const).find((key) => changes.get(key) !== undefined && !present.has(key));
  const entries: (Entry & { key?: Key })[] = properties.flatMap((property, old) => {
    const key = knownKey(property);
    if (!key || !changes.has(key)) return { old, key };
    const newKey = replacement && (key === 'cells' || key === 'rle') ? replacement : key;
    const value = changes.get(newKey);
    if (value === undefined) return [];
    const name = newKey === key ? text.slice(property.start, property.key.end) : `"${newKey}"`;
    return { old, key: newKey, text: name + text.slice(property.key.end, property.value.start) + value };
  });
  for (const key of KEYS) {
    const value = changes.get(key);
    if (value === undefined || entries.some((entry) => entry.key === key)) continue;
    const later = entries.findIndex((entry) => entry.key && KEYS.indexOf(entry.key) > KEYS.indexOf(key));
    entries.splice(later < 0 ? entries.length : later, 0, { key, text: `"${key}": ${value}` });
  }
  return entries;
}
