// A table of Golly's answers. docs/performance.md describes its columns.
import { readFileSync } from 'node:fs';
import { bounds, population } from '../../src/core/life/cells/measure';
import { spellFileRule } from '../../src/core/life/formats/syntax/fileRule';
import { cellsHash } from '../bench/cellsHash';
import type { Check, Expectation } from './check';

const COLUMNS = ['file', 'rule', 'generations', 'population0', 'population', 'width', 'height', 'hash'] as const;
type Row = Record<(typeof COLUMNS)[number], string>;

function differences(row: Row, found: Partial<Record<keyof Row, string | bigint>>): string[] {
  return COLUMNS.filter((column) => column in found && String(found[column]) !== row[column]).map(
    (column) => `${column} is ${found[column]} and not ${row[column]}`,
  );
}

export function tableChecks(path: string): Check[] {
  const [heading, ...lines] = readFileSync(path, 'utf8')
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => line.split('\t'));
  const absent = COLUMNS.filter((column) => !heading.includes(column));
  if (absent.length > 0) throw new Error(`${path} has no column ${absent.join(', ')}`);
  return lines.map((line) => {
    const row = Object.fromEntries(COLUMNS.map((column) => [column, line[heading.indexOf(column)] ?? ''])) as Row;
    return {
      name: row.file,
      expect(pattern): Expectation {
        const misread = differences(row, { rule: spellFileRule(pattern), population0: population(pattern.cells) });
        if (misread.length > 0) throw new Error(misread.join('; '));
        return {
          generations: BigInt(row.generations),
          differences(cells): string[] {
            const { width = 0n, height = 0n } = bounds(cells) ?? {};
            return differences(row, {
              population: population(cells),
              width,
              height,
              ...(row.hash && { hash: cellsHash(cells) }),
            });
          },
        };
      },
    };
  });
}
