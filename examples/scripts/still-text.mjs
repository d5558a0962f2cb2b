// Writes text in still lifes, and prints it as RLE, or as SVG.
//   node still-text.mjs "Hello, world" > hello.rle
//   node still-text.mjs --svg "Hello, world" > hello.svg
import { formatPattern, parsePattern, Pattern, renderSvg } from 'life-and-spider';

// A letter is five rows of three dots. Each digit is one row, in binary.
const FONT = {
  A: '25755', B: '65656', C: '34443', D: '65556', E: '74647', F: '74644', G: '34553', H: '55755', I: '72227',
  J: '11152', K: '55655', L: '44447', M: '57755', N: '65555', O: '25552', P: '65644', Q: '25563', R: '65655',
  S: '34216', T: '72222', U: '55557', V: '55552', W: '55775', X: '55255', Y: '55222', Z: '71247',
  0: '75557', 1: '26227', 2: '61247', 3: '61216', 4: '55711', 5: '74616', 6: '34757', 7: '71222', 8: '75757',
  9: '75716', ' ': '00000', '.': '00002', ',': '00024', '!': '22202', '?': '61202', '-': '00700', "'": '22000',
};

const block = parsePattern('2o$2o!');
// With a gap of only one square, three blocks round a corner would give birth to a cell between them.
const PITCH = 4;

function letter(character) {
  const rows = FONT[character.toUpperCase()];
  if (!rows) {
    console.error(`The font has no "${character}".`);
    process.exit(1);
  }
  const dots = Pattern.fromRows([...rows].map((digit) => Number(digit).toString(2).padStart(3, '0')));
  return [...dots].reduce((all, [x, y]) => all.union(block.translate(x * PITCH, y * PITCH)), Pattern.fromCells([]));
}

const words = process.argv.slice(2).filter((word) => word !== '--svg');
const text = words.join(' ') || 'Hello, world';

let sign = Pattern.fromCells([], { name: text });
text.split('\n').forEach((line, row) => {
  [...line].forEach((character, column) => {
    sign = sign.union(letter(character).translate(column * 4 * PITCH, row * 7 * PITCH));
  });
});

if (!sign.run(1).equals(sign)) throw new Error('The text does not stand still.');
process.stdout.write(process.argv.includes('--svg') ? renderSvg(sign) : formatPattern(sign, 'rle'));
