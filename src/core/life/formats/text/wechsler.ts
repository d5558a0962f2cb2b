const STRIP_HEIGHT = 5;
const [W, X, Y, Z] = [32, 33, 34, 35];

/** Walks the part of an apgcode that spells its cells. `digitAt` is asked for `first` even if that is the end. */
export function forEachWechslerCell(
  first: number,
  end: number,
  digitAt: (index: number) => number,
  visit: (x: number, y: number) => void,
): void {
  let [x, top] = [0, 0];
  for (let i = first; i < end || i === first; i++) {
    const digit = digitAt(i);
    if (digit === Z) [x, top] = [0, top + STRIP_HEIGHT];
    else if (digit === Y) x += 4 + digitAt(++i);
    else if (digit === W || digit === X) x += digit - W + 2;
    else {
      for (let row = 0; row < STRIP_HEIGHT; row++) if ((digit >> row) & 1) visit(x, top + row);
      x++;
    }
  }
}
