import { builtInRule } from './files/builtIn';
import { spellingOf } from './knownRules';
import { lifeLikeRule } from './lifeLike';
import { parseRangeRule } from './range/parseRangeRule';
import { type Refuse, refuserFor, type Rule } from './rule';
import { readBirthSurvival } from './spellings/birthSurvival';
import { readGenerations } from './spellings/generations';
import { readMap } from './spellings/map';
import { readMarked } from './spellings/marked';
import { readWolfram } from './spellings/wolfram';
import { vonNeumannRule } from './vonNeumann/vonNeumannRule';

/** As in Golly. */
const MAX_LENGTH = 2000;
const UNKNOWN = 'is unknown; a rule looks like B3/S23';
/** No separator of folders, and nothing that only a mistyped spelling would hold. */
const FILE_NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_.+()'-]{0,199}$/u;

/** Each parser gives undefined for text of another shape, and refuses text of its own shape that has a fault. */
function readBuiltIn(text: string, refuse: Refuse): Rule | undefined {
  const typed = text.replace(/\s+/g, '');
  if (typed.length > MAX_LENGTH) refuse('is too long to be a rule');
  const spelling = spellingOf(typed);
  const rule =
    builtInRule(typed) ??
    parseRangeRule(spelling, refuse) ??
    vonNeumannRule(spelling) ??
    readMarked(spelling, refuse) ??
    readGenerations(spelling, refuse);
  if (rule) return rule;
  const written =
    readBirthSurvival(spelling, refuse) ?? readMap(spelling, 'plain', refuse) ?? readWolfram(spelling, refuse);
  return written && lifeLikeRule(written);
}

/** Reads any usual spelling of a rule that needs no file, without a board's suffix. Throws a `RuleError`. */
export function parseRule(text: string): Rule {
  const refuse = refuserFor(text);
  return readBuiltIn(text, refuse) ?? refuse(UNKNOWN);
}

/** Like `parseRule`, but text that can only be the name of a rule file gives a missing rule. */
export function parseRuleOrName(text: string): Rule {
  const [name, refuse] = [text.trim(), refuserFor(text)];
  const builtIn = readBuiltIn(text, refuse);
  if (builtIn) return builtIn;
  return FILE_NAME.test(name) && /\p{L}/u.test(name) ? { family: 'missing', name, states: 256 } : refuse(UNKNOWN);
}
