import type { Option } from './call';
import type { Subcommand } from './subcommand';

const WIDTH = 96;
const OPTION_COLUMN = 20;

const ABOUT_FILES = `A FILE holds RLE, plaintext, a grid of two symbols, Life 1.05, Life 1.06, macrocell, MCell, an apgcode or .life JSON, gzipped or not, or alone in a zip archive. Its content decides. "-" is standard input. * and ? are wildcards, and a folder stands for the pattern files in it.`;
const ABOUT_STATUS = 'Exit status: 0 if all went well, 1 if a file was refused or differs, 2 for a wrong call.';

/** Fills lines with the words. The first starts with `heading`, and the others are indented as far. */
function wrapped(heading: string, words: readonly string[]): string[] {
  const lines = [heading + words[0]];
  for (const word of words.slice(1)) {
    if (lines[lines.length - 1].length + word.length < WIDTH) lines[lines.length - 1] += ` ${word}`;
    else lines.push(' '.repeat(heading.length) + word);
  }
  return lines;
}

function spell(name: string, { takes }: Option): string {
  return takes ? `--${name} ${takes}` : `--${name}`;
}

function usageOf(name: string, { operands, options }: Subcommand): string[] {
  const optional = Object.entries(options)
    .filter(([, { isRequired }]) => !isRequired)
    .map(([key, option]) => `[${spell(key, option)}]${option.repeats ? '...' : ''}`);
  return wrapped(`  life ${name} `, [operands, ...optional]);
}

function optionLines(heading: string, help: string): string[] {
  return wrapped(`  ${heading} `.padEnd(OPTION_COLUMN), help.split(' '));
}

function sectionOf(name: string, { summary, options }: Subcommand): string[] {
  const described = Object.entries(options).flatMap(([key, option]) => optionLines(spell(key, option), option.help));
  return [...wrapped('', `${name}: ${summary}`.split(' ')), ...described, ''];
}

export function helpFor(subcommands: readonly (readonly [name: string, Subcommand])[]): string[] {
  return [
    'Run, convert, compare and identify Game of Life patterns, and search random soups.',
    '',
    'Usage:',
    ...subcommands.flatMap((entry) => usageOf(...entry)),
    '  life [COMMAND] -h, --help',
    '  life --version',
    '',
    ...wrapped('', ABOUT_FILES.split(' ')),
    '',
    ...subcommands.flatMap((entry) => sectionOf(...entry)),
    ABOUT_STATUS,
    '',
    'Examples:',
    ...subcommands.flatMap(([, { examples }]) => examples.map((example) => `  ${example}`)),
  ];
}
