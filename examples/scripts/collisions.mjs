// Lists what every collision of two gliders leaves behind.
//   node collisions.mjs
import { census, formatPattern, parsePattern } from 'life-and-spider';

const glider = parsePattern('bo$2bo$3o!'); // It flies down and to the right.
const DISTANCE = 8;

/** Each way to aim a second glider at the first: from the side or head on, in each phase, on each lane, early or late. */
function* approaches() {
  const first = glider.translate(-DISTANCE, -DISTANCE);
  for (const turns of [1, 2]) {
    for (let phase = 0; phase < 4; phase++) {
      const second = first.run(phase).rotate(turns);
      // Moving it two squares nearer would only bring the same collision sooner.
      for (let dy = -12; dy <= 12; dy++) {
        for (const dx of [0, 1]) yield [first, second.translate(dx, dy)];
      }
    }
  }
}

/** The last generation in which the two still fly as they would alone. Nothing if they miss each other. */
function beforeTouching(first, second) {
  const [together, one, other] = [first.union(second), first, second].map((pattern) => pattern.series());
  let last;
  for (let generation = 0; generation < 8 * DISTANCE; generation++) {
    const now = together.next().value;
    if (!now.equals(one.next().value.union(other.next().value))) return last;
    last = now;
  }
  return undefined;
}

/** The same text for a pattern and all its turns and mirror images. */
function shapeOf(pattern) {
  const images = [pattern, pattern.flip('horizontal')].flatMap((side) => [0, 1, 2, 3].map((turns) => side.rotate(turns)));
  return images.map((image) => formatPattern(image, 'grid')).sort()[0];
}

const collisions = new Map();
for (const [first, second] of approaches()) {
  const collision = beforeTouching(first, second);
  if (collision) collisions.set(shapeOf(collision), collision);
}

const outcomes = new Map();
for (const collision of collisions.values()) {
  const { objects } = census(collision);
  const outcome = objects.map(({ count, name, apgcode }) => `${count} x ${name ?? apgcode}`).join(', ') || 'nothing';
  outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + 1);
}

console.log(`${collisions.size} collisions, with ${outcomes.size} different outcomes`);
for (const [outcome, count] of [...outcomes].sort((a, b) => b[1] - a[1])) {
  console.log(`${String(count).padStart(3)}  ${outcome}`);
}
