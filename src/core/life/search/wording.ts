import { counted } from '../../common/words';
import { nameOf } from '../analysis/names';
import type { LifeLikeRule } from '../rules/rule';

const KINDS: Record<string, (figure: number) => string> = {
  s: (cells) => `still life of ${counted(cells, 'cell')}`,
  p: (period) => `oscillator of period ${period}`,
  q: (period) => `spaceship of period ${period}`,
  l: (period) => `steady growth of period ${period}`,
};

/** The name of an object, or else what its apgcode tells of it. */
export function describeObject(apgcode: string, rule: LifeLikeRule): string {
  const match = /^(?:x|y|ov_)([spql])(\d+)/.exec(apgcode);
  return nameOf(apgcode, rule).name ?? (match ? KINDS[match[1]](Number(match[2])) : 'object');
}
