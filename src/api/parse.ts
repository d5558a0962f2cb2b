import { type Loaded, readPattern, readPatternText } from '../core/life/formats/read';
import { checkStates } from '../core/life/formats/syntax/fileRule';
import { badArgument, optionsOf } from './arguments';
import { withRuleFile } from './contents';
import { guarded } from './LifeError';
import { Pattern } from './Pattern';
import type { NoticeOption, RuleFileOption } from './types';

/** Reads any format, which the content decides. Bytes may also be gzipped, zipped or a PNG. */
export function parsePattern(
  textOrBytes: string | Uint8Array | ArrayBuffer,
  options: NoticeOption & RuleFileOption = {},
): Pattern {
  const { onNotice, ruleFile } = optionsOf(options);
  const { pattern, extent, notices } = guarded(() => read(textOrBytes));
  const rule = withRuleFile(pattern.rule, ruleFile);
  if (rule !== pattern.rule) guarded(() => checkStates(pattern.cells, rule), 'badPattern');
  for (const notice of notices) onNotice?.(notice);
  return Pattern.of({ ...pattern, rule, extent });
}

function read(input: unknown): Loaded {
  // Node keeps a byte order mark when it reads a file as text.
  if (typeof input === 'string') return readPatternText(input.replace(/^\ufeff/, ''));
  if (ArrayBuffer.isView(input)) return readPattern(new Uint8Array(input.buffer, input.byteOffset, input.byteLength));
  // `instanceof` fails for one from another frame, or from a test runner's sandbox.
  if (Object.prototype.toString.call(input) === '[object ArrayBuffer]')
    return readPattern(new Uint8Array(input as ArrayBuffer));
  throw badArgument('a pattern to parse', 'a string or bytes', input);
}
