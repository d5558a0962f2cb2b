import type { Draft } from '../pattern/draft';
import { NOTE_KINDS } from '../pattern/notes';
import type { PagePort } from './ports';
import { MAX_NOTE_LENGTHS } from './protocol/limits';
import type { ShownNotes } from './protocol/messages';

/** Its cost does not grow with a file's million comments. */
function firstLines(lines: readonly string[], length: number): string {
  let count = 0;
  for (let taken = 0; count < lines.length && taken <= length + 1; count++) taken += lines[count].length + 1;
  return lines.slice(0, count).join('\n');
}

function shownNotes({ name = '', author = '', comments }: Draft): ShownNotes {
  const texts = { name, author, comments: firstLines(comments, MAX_NOTE_LENGTHS.comments) };
  const cut = NOTE_KINDS.filter((kind) => texts[kind].length > MAX_NOTE_LENGTHS[kind]);
  for (const kind of cut) texts[kind] = `${texts[kind].slice(0, MAX_NOTE_LENGTHS[kind])}…`;
  return { ...texts, cut };
}

/** Tells the page a pattern's notes when they change. They are too long to go with every state. */
export class NotesSender {
  private sent?: ShownNotes;

  constructor(private readonly page: PagePort) {}

  meetPage(start: Draft | undefined): void {
    this.sent = undefined;
    this.follow(start);
  }

  follow(start: Draft | undefined): void {
    const notes = start && shownNotes(start);
    if (!notes || NOTE_KINDS.every((kind) => notes[kind] === this.sent?.[kind])) return;
    this.sent = notes;
    this.page.send({ type: 'notes', notes });
  }
}
