import { grouped, sentence } from '../../common/words';
import type { Growth } from '../analysis/growth/growth';
import type { Identification } from '../analysis/identify';
import { speedOf } from '../analysis/speed';
import { wordForPage } from '../analysis/wording';
import { isBounded, type LifeBoard } from '../geometry/board';
import type { Finding } from './entry';

export function unknownFinding(reason: string): Finding {
  return { kind: 'unknown', label: 'Unknown', detail: sentence(reason) };
}

function growing(growth: Growth): Finding {
  const { type, period, interval, dx, dy } = growth;
  const [kind, speed] = [type === 'other' ? 'grows' : type, speedOf(growth)];
  const label = type === 'other' ? `Grows, p${period}` : speed ? `${speed} ${type}, p${period}` : `p${period} ${type}`;
  return { kind, period, interval, dx, dy, label };
}

function onEndlessBoard(found: Identification): Finding {
  const { headline, details } = wordForPage(found, 0n);
  const detail = details.join(' ') || undefined;
  switch (found.kind) {
    case 'unknown':
      return { ...(found.growth ? growing(found.growth) : { kind: found.kind, label: headline }), detail };
    case 'dies out':
      return { kind: found.kind, label: found.lifespan > 0n ? `Dies out at ${grouped(found.lifespan)}` : headline };
    case 'settles':
      return {
        kind: found.kind,
        label: found.lifespan > 0n ? `Settles at ${grouped(found.lifespan)}` : headline,
        detail,
      };
    default: {
      const { kind, period, dx, dy, apgcode, name } = found;
      const labels = {
        'still life': () => headline,
        oscillator: () => `p${period} oscillator`,
        spaceship: () => `${speedOf(found)} ship, p${period}`,
      };
      return { kind, period, dx, dy, apgcode, name, label: labels[kind](), detail };
    }
  }
}

/** Identify ignores the board, which must not pass for what happens on a torus. */
export function findingOf(found: Identification, board: LifeBoard): Finding {
  const finding = onEndlessBoard(found);
  if (!isBounded(board)) return finding;
  const label = board.edges === 'dead' || finding.kind === 'unknown' ? finding.label : `If endless: ${finding.label}`;
  return { ...finding, label, detail: `${finding.detail ?? ''} The edges of its board were ignored.`.trim() };
}
