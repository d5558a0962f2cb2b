// A pattern's name, author and comments, as a person edits them.
import type { Pattern } from './pattern';

type About = Pick<Pattern, 'name' | 'author' | 'comments'>;

/** As they are typed. The comments are one text, and a note that the pattern lacks is empty. */
export interface NoteTexts {
  readonly name: string;
  readonly author: string;
  readonly comments: string;
}

export const NOTE_KINDS = ['name', 'author', 'comments'] as const;
export const NO_NOTES: NoteTexts = { name: '', author: '', comments: '' };

/** Whatever some program or other takes for the end of a line or of the file. */
export const BREAKS = /\r\n|(?!\t)[\p{Cc}\u2028\u2029]/gu;

/** Leaves out the breaks and spaces that a file would not give back. */
export function tidyNote(kind: keyof NoteTexts, text: string): string {
  const lines = text.split(BREAKS).map((line) => line.trimEnd());
  return kind === 'comments' ? lines.join('\n').trimEnd() : lines.join(' ').trim();
}

export function sameAbout(a: About, b: About): boolean {
  const sameComments = a.comments === b.comments || a.comments.join('\n') === b.comments.join('\n');
  return a.name === b.name && a.author === b.author && sameComments;
}

/** Changes only the notes that are given. Returns the same subject if they are as they were. */
export function withNotes<Subject extends About>(subject: Subject, notes: Partial<NoteTexts>): Subject {
  const [name, author, comments] = NOTE_KINDS.map((kind) => notes[kind] && tidyNote(kind, notes[kind]));
  const changed = {
    ...subject,
    ...(name !== undefined && { name: name || undefined }),
    ...(author !== undefined && { author: author || undefined }),
    ...(comments !== undefined && { comments: comments ? comments.split('\n') : [] }),
  };
  return sameAbout(changed, subject) ? subject : changed;
}
