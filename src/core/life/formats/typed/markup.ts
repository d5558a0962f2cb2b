// What forums, mail, chats and keyboards add to a text. Each character keeps its place.
import { hide } from './piece';

const FULL_WIDTH_OFFSET = 0xfee0;
const ESCAPE = '\x1b';
const MARKUP = new RegExp(
  [
    // Quotation marks of mail and Markdown, and any fence or list mark after them.
    String.raw`^[ \t\ufeff]*(?:>[ \t]*)*(?:(?:[-*+]|\d+[.)])[ \t]+)?(?:\`{3,}|~~~)[\w+-]*[ \t]*$`,
    String.raw`^[ \t\ufeff]*(?:>|&gt;)(?:[ \t]*(?:>|&gt;))* ?`,
    String.raw`\[\/?(?:code|quote|pre|tt|spoiler|list|font|size|color|url)(?:[= ][^\]\r\n]{0,200})?\]|\[\*\](?= ?x ?=)`,
    String.raw`<\/?(?:pre|code|tt|br|p|blockquote) ?\/?>`,
    String.raw`\bcode: ?select all`,
    // The colours of a terminal, and its clearing.
    `${ESCAPE}\\[[\\d;?]*[a-z]`,
    String.raw`\`+|"""|'''`,
  ].join('|'),
  'gim',
);

/** With ASCII for the full-width forms of East Asian keyboards, for other spaces and for curly quotes. */
export function inAscii(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[\xa0\u2000-\u200a\u202f\u3000]/g, ' ')
    .replace(/[\u201c\u201d]/g, '"')
    .replace(/[\u2018\u2019]/g, "'")
    .replaceAll('\u2212', '-')
    .replaceAll('\u200b', hide)
    .replaceAll('\x1a', hide);
}

export function withoutMarkup(text: string): string {
  return inAscii(text).replace(MARKUP, hide);
}
