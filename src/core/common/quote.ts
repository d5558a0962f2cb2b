/** A character as JSON would escape it: one beyond U+FFFF as both its halves. */
export function escaped(character: string): string {
  return character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

const MAX_QUOTED = 40;

/** A piece of a file for a message: short, and with what cannot be seen spelt out. */
export function quote(text: string): string {
  const shown = text.slice(0, MAX_QUOTED).replace(/(?! )[\p{C}\p{Z}]/gu, escaped);
  return `"${shown}${text.length > MAX_QUOTED ? '…' : ''}"`;
}
