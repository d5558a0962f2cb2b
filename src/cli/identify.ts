import { identify, type Identification } from '../core/life/analysis/identify';
import { wordForTerminal } from '../core/life/analysis/wording';
import type { Loaded } from '../core/life/formats/read';
import { isBounded } from '../core/life/geometry/board';
import type { Feedback, FileResult } from './report';

export function identifyPattern({ pattern }: Loaded, feedback: Feedback): FileResult {
  const onProgress = (fraction: number): void =>
    feedback.progress(() => `${Math.floor(fraction * 100)}% of the budget used`);
  const found = identify(pattern, { onProgress });
  const lines = wordForTerminal(found);
  if (isBounded(pattern.board)) lines.push("as on an endless board: the file's edges are ignored");
  return { fields: fieldsOf(found), lines };
}

function fieldsOf(found: Identification): FileResult['fields'] {
  const { kind } = found;
  switch (found.kind) {
    case 'unknown':
      return { kind, reason: found.reason };
    case 'dies out':
      return { kind, lifespan: String(found.lifespan) };
    case 'settles':
      return {
        kind,
        lifespan: String(found.lifespan),
        population: String(found.population),
        census: Object.fromEntries(found.census.map((entry) => [entry.apgcode, entry.count])),
      };
    default: {
      const { period, dx, dy, apgcode, name } = found;
      return { kind, period, dx, dy, apgcode, name };
    }
  }
}
