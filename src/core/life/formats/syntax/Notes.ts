import { BREAKS } from '../../pattern/notes';
import type { Pattern } from '../../pattern/pattern';
import { checkLimit, MAX_COMMENT_LINES } from '../limits';
import type { Source } from './Source';

export type About = Pick<Pattern, 'name' | 'author' | 'comments'>;

/** How a format starts the line of each kind of note. */
export interface NotePrefixes {
  readonly name: string;
  readonly author: string;
  readonly comment: string;
}

export const HASH_PREFIXES: NotePrefixes = { name: '#N ', author: '#O ', comment: '#C ' };

/** Collects a file's name, author and comments. */
export class Notes {
  /** The lines that they came from, as typed. */
  readonly lines: string[] = [];
  private name?: string;
  private author?: string;
  private readonly comments: string[] = [];

  get about(): About {
    const { name, author, comments } = this;
    return { ...(name && { name }), ...(author && { author }), comments };
  }

  /** Takes the current line, whose first character marks it as a comment. */
  addLine(source: Source): void {
    const { line } = source;
    checkLimit(this.lines.push(line), MAX_COMMENT_LINES, 'lines of comments');
    const label = /^(?:#([NO])(?![a-z])|(?:!|#D?) ?(?:([Nn])ame|([Aa])uthor):)/.exec(line);
    const field = label && (label[1] === 'N' || label[2] ? 'name' : 'author');
    const text = label ? line.slice(label[0].length).trim() : uncomment(line);
    if (field && !this[field]) this[field] = text;
    else this.addComment(label && !label[1] ? uncomment(line) : text);
  }

  addComment(text: string): void {
    checkLimit(this.comments.push(text), MAX_COMMENT_LINES, 'lines of comments');
  }
}

/** The letter after `#` is a tag in `#C text` and `#CKarel`, but the start of a word in `#Created`. */
export function uncomment(line: string): string {
  return line.replace(/^(?:#[CD](?![a-z])|#[cd](?!\S)|[#!]) ?/, '');
}

/** Golly reads the tail of a very long line as cells, so long notes carry on in further comments. */
const PIECES = /.{1,2000}/gsu;

/** A reader drops one space after the prefix, so text that starts with one needs another before it. */
function noteLine(prefix: string, text: string): string {
  return ((text.startsWith(' ') ? `${prefix.trimEnd()} ` : prefix) + text).trimEnd();
}

/** The lines that hold a pattern's notes. Nothing in the notes can start a line of its own. */
export function noteLines({ name, author, comments }: About, prefixes: NotePrefixes): string[] {
  const wrap = (prefix: string, text: string): string[] =>
    (text.match(PIECES) ?? ['']).map((piece, i) => noteLine(i === 0 ? prefix : prefixes.comment, piece));
  const lines = [
    ...(name ? wrap(prefixes.name, name.replace(BREAKS, ' ')) : []),
    ...(author ? wrap(prefixes.author, author.replace(BREAKS, ' ')) : []),
    ...comments.flatMap((comment) => comment.split(BREAKS)).flatMap((line) => wrap(prefixes.comment, line)),
  ];
  checkLimit(lines.length, MAX_COMMENT_LINES, 'lines of comments');
  return lines;
}
