import { fieldsOf } from '../core/life/analysis/fields';
import * as core from '../core/life/analysis/identify';
import { guarded } from './LifeError';
import { Pattern } from './Pattern';
import type { Census, Identification } from './results';

/** What the pattern is, or becomes, on an endless board under its rule. The fields are those of `life identify --json`. */
export function identify(pattern: Pattern): Identification {
  return guarded(() => fieldsOf(core.identify(Pattern.contentsOf(pattern))));
}

/** The separate objects that the pattern ends as, even if it repeats already. There are none if it dies out. */
export function census(pattern: Pattern): Census {
  return guarded(() => fieldsOf(core.census(Pattern.contentsOf(pattern))) as Census);
}
