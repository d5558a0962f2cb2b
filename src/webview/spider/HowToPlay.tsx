import type { ComponentChildren, JSX } from 'preact';
import { CELLS, CENTRE, LINES, type Colour } from '../../core/spider/rules';
import { Arrow, middleOf, Stroke } from './marks';
import { Token } from './Token';

interface PictureProps {
  readonly colour: Colour;
  readonly pieces: readonly number[];
  readonly children: ComponentChildren;
}

function Picture({ colour, pieces, children }: PictureProps): JSX.Element {
  const corner = (cell: number): string => `translate(${middleOf(cell).x - 50} ${middleOf(cell).y - 50})`;
  return (
    <svg class={`picture ${colour}`} viewBox="0 0 300 300">
      {CELLS.map((cell) => (
        <rect class="tile" x="4" y="4" width="92" height="92" rx="12" transform={corner(cell)} />
      ))}
      {children}
      {pieces.map((cell) => (
        <g transform={`${corner(cell)} translate(14 14) scale(0.24)`}>
          <Token colour={colour} plain />
        </g>
      ))}
    </svg>
  );
}

const EXAMPLES = [
  { from: CENTRE, targets: [1, 3, 5, 7] },
  { from: 1, targets: [0, 2, 4] },
  { from: 0, targets: [1, 3] },
];

export function HowToPlay(): JSX.Element {
  return (
    <>
      <p>Get your three pieces in a row, a column or a diagonal to win.</p>
      <div class="pictures lines" role="img" aria-label="The eight lines: three rows, three columns and two diagonals">
        {LINES.map(({ cells }) => (
          <Picture colour="blue" pieces={cells}>
            <Stroke cells={cells} />
          </Picture>
        ))}
      </div>
      <p>
        Blue starts. Take turns to place a piece on any empty cell. Once all six are down, take turns to move one to the
        next empty cell: up, down, left or right, never diagonally. Nobody can pass.
      </p>
      <div
        class="pictures"
        role="img"
        aria-label="A piece has four moves from the centre, three from a side and two from a corner"
      >
        {EXAMPLES.map(({ from, targets }) => (
          <Picture colour="red" pieces={[from]}>
            {targets.map((to) => (
              <Arrow move={{ from, to }} kind="example" />
            ))}
          </Picture>
        ))}
      </div>
      <p>Click or drag the pieces, or use the arrow keys and Space. To play the computer, use the list under a name.</p>
    </>
  );
}
