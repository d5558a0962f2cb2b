// When a file's notes are edited, those that have not changed stay as they were typed, and where they were.
import { sameAbout } from '../../pattern/notes';
import { type About, noteLines, type NotePrefixes, uncomment } from './Notes';
import type { Reading } from './reading';

type KeptNotes = Pick<Reading, 'noteLines' | 'trailer'>;

/** How many of the comments come from the text after an RLE's `!`, if they are still the last ones. */
function commentsInTrailer({ trailer = '', pattern }: Reading, { comments }: About): number | undefined {
  const count = trailer.split(/[\r\n]/).filter((line) => line.trim() !== '').length;
  const tail = (lines: readonly string[]): string => lines.slice(Math.max(0, lines.length - count)).join('\n');
  return tail(pattern.comments) === tail(comments) ? count : undefined;
}

/** Without `prefixes`, the file can take no new note. */
export function keptNotes(old: Reading, next: About, prefixes: NotePrefixes | undefined): KeptNotes {
  if (sameAbout(old.pattern, next)) return old;
  if (!prefixes) return {};
  const inTrailer = commentsInTrailer(old, next);
  const comments = next.comments.slice(0, next.comments.length - (inTrailer ?? 0));
  // Other programs give lines such as "#P 3 4" a meaning, which a comment's prefix would take away.
  const typed = new Map(
    old.noteLines
      ?.filter((line) => line[0] === prefixes.comment[0] && !/^#[NO]/.test(line))
      .map((line) => [uncomment(line), line]),
  );
  const lines = noteLines({ name: next.name, author: next.author, comments }, prefixes).map((line) =>
    line.startsWith(prefixes.comment) ? (typed.get(uncomment(line)) ?? line) : line,
  );
  return { noteLines: lines, trailer: inTrailer === undefined ? undefined : old.trailer };
}
