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

/** What lies between two members: up to the comma, on the rest of that line, and from the line break on. */
interface Gap {
  readonly comma: boolean;
  readonly beforeComma: string;
  readonly tail: string;
  readonly lead: string;
}

const TRIVIA = /\/\/[^\r\n]*|\/\*[^]*?\*\/|[,\r\n]/g;

function splitGap(gap: string): Gap {
  let comma = -1;
  let lineBreak = -1;
  TRIVIA.lastIndex = 0;
  for (let match; (match = TRIVIA.exec(gap));) {
    if (match[0] === ',') [comma, lineBreak] = [match.index, -1];
    else if (lineBreak < 0 && match[0].length === 1) lineBreak = match.index;
  }
  const leadStart = lineBreak < 0 ? comma + 1 : lineBreak;
  return {
    comma: comma >= 0,
    beforeComma: gap.slice(0, Math.max(comma, 0)),
    tail: gap.slice(comma + 1, leadStart),
    lead: gap.slice(leadStart),
  };
}

/** The container's new text. Old members come in their old order; the comments of those left out stay. */
export function editMembers(text: string, container: Span, members: Span[], entries: Entry[], layout: Layout): string {
  // Gap i precedes member i, and the last one precedes the closing bracket.
  const gaps = Array.from({ length: members.length + 1 }, (_, i) =>
    splitGap(text.slice(members[i - 1]?.end ?? container.start + 1, members[i]?.start ?? container.end - 1)),
  );
  const last = gaps[members.length];
  const spacing =
    members.length > 0 ? /(?:\r\n?|\n)?[ \t]*$/.exec(gaps[members.length - 1].lead.slice(-200))?.[0] : undefined;
  const newLead = spacing === '' && members.length === 1 ? ' ' : (spacing ?? layout.lead);

  const pieces = [text[container.start]];
  let inComment = false;
  const put = (piece: string): void => {
    if (piece === '') return;
    if (inComment && !/^[\r\n]/.test(piece)) pieces.push(layout.lineEnd);
    pieces.push(piece);
    inComment = false;
  };
  const putTrivia = (trivia: string): void => {
    put(trivia);
    inComment ||= trivia.includes('//') && /^\/\//.test(trivia.match(TRIVIA)?.at(-1) ?? '');
  };
  let next = 0;
  const dropUpTo = (index: number): void => {
    for (; next < index; next++)
      putTrivia((gaps[next].lead + gaps[next + 1].beforeComma + gaps[next + 1].tail).trimEnd());
  };

  putTrivia(gaps[0].tail);
  entries.forEach((entry, i) => {
    const comma = i < entries.length - 1 || last.comma ? ',' : '';
    if (entry.old === undefined) {
      put(i === 0 && newLead === ' ' ? '' : newLead);
      return put(entry.text + comma);
    }
    dropUpTo(entry.old);
    const { start, end } = members[next];
    put(i === 0 && gaps[next].lead === ' ' && gaps[0].lead === '' ? '' : gaps[next].lead);
    put((entry.text ?? text.slice(start, end)) + gaps[++next].beforeComma + comma);
    putTrivia(gaps[next].tail);
  });
  dropUpTo(members.length);
  put(members.length === 0 && entries.length > 0 && last.lead.trim() === '' ? layout.closing : last.lead);
  put(text[container.end - 1]);
  return pieces.join('');
}
