import { grouped } from '../core/common/words';
import { identify, type Identification } from '../core/life/analysis/identify';
import type { Loaded } from '../core/life/formats/read';
import { isBounded } from '../core/life/geometry/board';
import type { Feedback, Report } from './report';

export function identifyPattern({ pattern }: Loaded, feedback: Feedback): Report {
  const onProgress = (fraction: number): void =>
    feedback.progress(() => `${Math.floor(fraction * 100)}% of the budget used`);
  const { fields, lines } = describe(identify(pattern, { onProgress }));
  return {
    fields,
    lines: isBounded(pattern.board) ? [...lines, "as on an endless board: the file's edges are ignored"] : lines,
  };
}

function describe(found: Identification): Report {
  const { kind } = found;
  switch (found.kind) {
    case 'unknown':
      return { fields: { kind, reason: found.reason }, lines: [`unknown: ${found.reason}`] };
    case 'dies out':
      return {
        fields: { kind, lifespan: String(found.lifespan) },
        lines: [`dies out after ${count(found.lifespan, 'generation')}`],
      };
    case 'settles': {
      const { lifespan, population, census } = found;
      return {
        fields: {
          kind,
          lifespan: String(lifespan),
          population: String(population),
          census: Object.fromEntries(census.map((entry) => [entry.apgcode, entry.count])),
        },
        lines: [
          `settles after ${count(lifespan, 'generation')}, with ${count(population, 'cell')}`,
          ...census.map(
            (entry) => `${grouped(entry.count).padStart(grouped(census[0].count).length)} x ${label(entry)}`,
          ),
        ],
      };
    }
    default: {
      const { period, dx, dy, apgcode, name } = found;
      const motion = kind === 'spaceship' ? `, moving by ${dx},${dy}` : '';
      return {
        fields: { kind, period, dx, dy, apgcode, name },
        lines: [kind === 'still life' ? kind : `${kind} of period ${grouped(period)}${motion}`, label(found)],
      };
    }
  }
}

function label({ apgcode, name }: { apgcode: string; name?: string }): string {
  return name ? `${name} (${apgcode})` : apgcode;
}

function count(amount: bigint, noun: string): string {
  return `${grouped(amount)} ${noun}${amount === 1n ? '' : 's'}`;
}
