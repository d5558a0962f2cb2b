import { escaped } from '../core/common/quote';

/** Controls, marks of writing direction, line breaks, halves of a pair, and all else that is drawn as nothing. */
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
/** Emoji and words in Persian or Hindi are spelt with these, which change only the shape of their neighbours. */
const SPELLING =
  /(?<=\p{Extended_Pictographic})[\ufe0e\ufe0f]|(?<=[^\p{ASCII}\p{C}])[\u200c\u200d](?=[^\p{ASCII}\p{C}])/uy;

/** A file or its name must not steer the terminal, or hide or reorder text. The escapes keep JSON valid and equal. */
export function printable(line: string): string {
  return line.replace(UNSEEN, (character, index: number) => {
    SPELLING.lastIndex = index;
    return SPELLING.test(line) ? character : escaped(character);
  });
}
