const MAX_EXPONENT = 1000;
/** The greatest number of generations that can be typed. */
const MAX_TYPED_GENERATION = 1n << BigInt(MAX_EXPONENT);
const MAX_LENGTH = 500;

/** Reads `1000000`, `1,000,000`, `1e9`, `2.5e6` or `2^40`. Anything else, or more than 2^1000, gives undefined. */
export function parseGenerationNumber(text: string): bigint | undefined {
  const value = text.length > MAX_LENGTH ? undefined : evaluate(text.trim());
  return value !== undefined && value <= MAX_TYPED_GENERATION ? value : undefined;
}

function evaluate(text: string): bigint | undefined {
  // Groups must be of three digits, so that a decimal comma is never taken for a separator.
  if (/^\d+$|^\d{1,3}([,_'\s])\d{3}(\1\d{3})*$/.test(text)) return BigInt(text.replace(/\D/g, ''));

  const power = /^(\d+)\s*(?:\^|\*\*)\s*(\d+)$/.exec(text);
  if (power) return Number(power[2]) > MAX_EXPONENT ? undefined : BigInt(power[1]) ** BigInt(power[2]);

  const scientific = /^(\d+)(?:\.(\d+))?e\+?(\d+)$/i.exec(text);
  if (!scientific || Number(scientific[3]) > MAX_EXPONENT) return undefined;
  const fraction = (scientific[2] ?? '').replace(/0+$/, '');
  const zeros = Number(scientific[3]) - fraction.length;
  return zeros < 0 ? undefined : BigInt(scientific[1] + fraction) * 10n ** BigInt(zeros);
}
