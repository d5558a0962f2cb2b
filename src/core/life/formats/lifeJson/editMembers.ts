// Edits the members of a JSON list or object, keeping its comments, layout and style of commas.
import type { Span } from './json';

/** A member of the result: an old one by its index, perhaps with new text, or a new one. */
export type Entry =
  { readonly old: number; readonly text?: string } | { readonly old?: undefined; readonly text: string };

export interface Layout {
  /** What precedes a member, and the closing bracket, where no old member shows the way. */
  readonly lead: string;
  readonly closing: string;
  readonly lineEnd: string;
}

/** What lies between two members. */
interface Gap {
  readonly hasComma: boolean;
  readonly beforeComma: string;
  /** The rest of the comma's line, which belongs to the member before. */
  readonly tail: string;
  /** From the line break on, which belongs to the member after. */
  readonly lead: string;
}

/** Comments are matched too, so that a comma or a line break inside one is passed over. */
const COMMENT_COMMA_OR_BREAK = /\/\/[^\r\n]*|\/\*[^]*?\*\/|[,\r\n]/g;
const MAX_INDENT = 200;

function splitGap(gap: string): Gap {
  let comma = -1;
  let breakAfterComma = -1;
  COMMENT_COMMA_OR_BREAK.lastIndex = 0;
  for (let match; (match = COMMENT_COMMA_OR_BREAK.exec(gap));) {
    const isBreak = match[0] === '\r' || match[0] === '\n';
    if (match[0] === ',') [comma, breakAfterComma] = [match.index, -1];
    else if (isBreak && breakAfterComma < 0) breakAfterComma = match.index;
  }
  const leadStart = breakAfterComma < 0 ? comma + 1 : breakAfterComma;
  return {
    hasComma: comma >= 0,
    beforeComma: gap.slice(0, Math.max(comma, 0)),
    tail: gap.slice(comma + 1, leadStart),
    lead: gap.slice(leadStart),
  };
}

/** Gap i precedes member i, and the last one precedes the closing bracket. */
function gapsOf(text: string, container: Span, members: readonly Span[]): Gap[] {
  return Array.from({ length: members.length + 1 }, (_, i) =>
    splitGap(text.slice(members[i - 1]?.end ?? container.start + 1, members[i]?.start ?? container.end - 1)),
  );
}

/** A new member is spaced as the last old one is. */
function leadOfNewMember(gaps: Gap[], layout: Layout): string {
  if (gaps.length === 1) return layout.lead;
  const spacing = /(?:\r\n?|\n)?[ \t]*$/.exec(gaps[gaps.length - 2].lead.slice(-MAX_INDENT))?.[0] ?? '';
  // A lone member, as in `[1]`, does not show whether a space follows a comma.
  return spacing === '' && gaps.length === 2 ? ' ' : spacing;
}

/** Collects pieces of JSON, and breaks the line wherever a `//` comment would swallow the next one. */
class JsonText {
  private readonly pieces: string[] = [];
  private inLineComment = false;

  constructor(private readonly lineEnd: string) {}

  add(piece: string): void {
    if (piece === '') return;
    if (this.inLineComment && !/^[\r\n]/.test(piece)) this.pieces.push(this.lineEnd);
    this.pieces.push(piece);
    this.inLineComment = false;
  }

  /** For white space and comments. */
  addTrivia(trivia: string): void {
    this.add(trivia);
    if (trivia.includes('//') && trivia.match(COMMENT_COMMA_OR_BREAK)?.at(-1)?.startsWith('//'))
      this.inLineComment = true;
  }

  toString(): string {
    return this.pieces.join('');
  }
}

/** Takes each row of members that stay as they are for one member, so that a long list costs only what changes in it. */
function joinUntouched(members: readonly Span[], entries: readonly Entry[]): [Span[], Entry[]] {
  const joined: Span[] = [];
  const newEntries: Entry[] = [];
  let nextOld = 0;
  let mayJoin = false;
  for (const { old, text } of entries) {
    // The last member stays apart, since new ones are spaced as it is.
    const isUntouched = old !== undefined && text === undefined && old < members.length - 1;
    if (isUntouched && mayJoin && old === nextOld) {
      joined[joined.length - 1] = { start: joined[joined.length - 1].start, end: members[nextOld++].end };
    } else if (old !== undefined) {
      while (nextOld <= old) joined.push(members[nextOld++]);
      newEntries.push({ old: joined.length - 1, text });
    } else if (text !== undefined) newEntries.push({ text });
    mayJoin = isUntouched;
  }
  return [joined.concat(members.slice(nextOld)), newEntries];
}

/** The container's new text. Old members come in their old order; the comments of those left out stay. */
export function editMembers(
  text: string,
  container: Span,
  allMembers: readonly Span[],
  allEntries: readonly Entry[],
  layout: Layout,
): string {
  const [members, entries] = joinUntouched(allMembers, allEntries);
  const gaps = gapsOf(text, container, members);
  const [opening, closing] = [gaps[0], gaps[members.length]];
  const newLead = leadOfNewMember(gaps, layout);
  const result = new JsonText(layout.lineEnd);
  let nextOld = 0;
  const leaveOutUpTo = (old: number): void => {
    for (; nextOld < old; nextOld++) {
      const [before, after] = [gaps[nextOld], gaps[nextOld + 1]];
      result.addTrivia((before.lead + after.beforeComma + after.tail).trimEnd());
    }
  };

  result.add(text[container.start]);
  result.addTrivia(opening.tail);
  entries.forEach(({ old, text: newText }, place) => {
    const comma = place < entries.length - 1 || closing.hasComma ? ',' : '';
    // The space that follows a comma is not wanted after the bracket.
    const addLead = (lead: string): void => result.add(place === 0 && lead === ' ' && opening.lead === '' ? '' : lead);
    if (old === undefined) {
      addLead(newLead);
      result.add(newText + comma);
      return;
    }
    leaveOutUpTo(old);
    addLead(gaps[old].lead);
    result.add((newText ?? text.slice(members[old].start, members[old].end)) + gaps[old + 1].beforeComma + comma);
    result.addTrivia(gaps[old + 1].tail);
    nextOld = old + 1;
  });
  leaveOutUpTo(members.length);
  const gainsFirstMember = members.length === 0 && entries.length > 0;
  result.add(gainsFirstMember && closing.lead.trim() === '' ? layout.closing : closing.lead);
  result.add(text[container.end - 1]);
  return result.toString();
}
