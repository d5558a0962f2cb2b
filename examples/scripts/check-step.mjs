// Tests a `step` function against the library, on random grids with wrapping edges.
//   node check-step.mjs             tests the one below
//   node check-step.mjs mine.mjs    tests the `step` that mine.mjs exports
import { pathToFileURL } from 'node:url';
import { comparePatterns, formatPattern, Pattern } from 'life-and-spider';

/** Takes rows of 0 and 1, and returns those of the next generation. */
function exampleStep(rows) {
  const [height, width] = [rows.length, rows[0].length];
  return rows.map((row, y) =>
    row.map((alive, x) => {
      let neighbours = -alive;
      for (const dy of [-1, 0, 1]) {
        for (const dx of [-1, 0, 1]) neighbours += rows[(y + dy + height) % height][(x + dx + width) % width];
      }
      return neighbours === 3 || (alive && neighbours === 2) ? 1 : 0;
    }),
  );
}

const step = process.argv[2] ? (await import(pathToFileURL(process.argv[2]).href)).step : exampleStep;

// The same numbers in every run, so that a failure can be repeated.
let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

const GRIDS = 200;
for (let trial = 0; trial < GRIDS; trial++) {
  // Small grids come first, since a mistake is easiest to see in one.
  const [width, height] = [0, 0].map(() => 4 + Math.floor((random() * trial) / 8));
  const rows = Array.from({ length: height }, () => Array.from({ length: width }, () => (random() < 0.35 ? 1 : 0)));
  const start = Pattern.fromRows(rows, { rule: `B3/S23:T${width},${height}` });

  const { same, summary } = comparePatterns(start, Pattern.fromRows(step(rows)), { generations: 1 });
  if (same) continue;
  console.log(`From this grid:\n${formatPattern(start, 'grid')}`);
  console.log(`the next generation is:\n${formatPattern(start.run(1), 'grid')}`);
  console.log(`Yours: ${summary}`);
  process.exit(1);
}
console.log(`All ${GRIDS} grids agree.`);
