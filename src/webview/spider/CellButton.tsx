import type { JSX } from 'preact';
import type { OutcomeView, View } from '../../core/spider/protocol';
import { COLOURS, sameMove } from '../../core/spider/rules';
import { capitalised, cellNumber, coordinates } from '../../core/spider/words';
import { Icon } from '../Icon';
import { directionOf } from './marks';
import type { PartProps } from './props';
import { Token } from './Token';
import type { Drag } from './useDrag';

interface Props extends PartProps {
  readonly drag: Drag;
  readonly cell: number;
  readonly isCursor: boolean;
  readonly onFocus: (cell: number) => void;
}

/** Every mark that a cell can carry, and how a screen reader hears it. */
const MARKS = {
  selected: 'selected',
  target: 'can move here',
  last: 'last move',
  left: 'the last move left from here',
  won: 'in the winning line',
  best: 'best move',
  bestPiece: 'best piece to move',
  mistake: 'the mistake',
  closed: 'closed to the first piece',
};
type Mark = keyof typeof MARKS;

function marksOf({ view, cell }: Props): Mark[] {
  const { selection, legalMoves, lastMove, bestMove } = view;
  const applies: Record<Mark, boolean | undefined> = {
    selected: selection === cell,
    target: selection !== undefined && legalMoves.some(({ from, to }) => from === selection && to === cell),
    last: lastMove?.to === cell,
    left: lastMove?.from === cell,
    won: view.win?.cells.includes(cell),
    best: bestMove?.to === cell,
    bestPiece: bestMove?.from === cell,
    mistake: view.mistake?.to === cell,
    closed: view.closedCell === cell,
  };
  return (Object.keys(MARKS) as Mark[]).filter((mark) => applies[mark]);
}

function spokenOutcome({ move, label }: OutcomeView): string {
  return move.from === undefined ? label : `from ${coordinates(move.from)} ${label}`;
}

/** The bulb and the cross go inside the label of their move, where they cannot cover it. */
function outcomeIcon({ move }: OutcomeView, { bestMove, mistake }: View): string | undefined {
  if (bestMove && sameMove(move, bestMove)) return 'lightbulb';
  if (mistake && sameMove(move, mistake)) return 'close';
  return move.from === undefined ? undefined : `arrow-${directionOf(move.from, move.to)}`;
}

export function CellButton(props: Props): JSX.Element {
  const { view, send, drag, cell } = props;
  const colour = COLOURS.find((each) => view.players[each].pieces.includes(cell));
  const marks = marksOf(props);
  const outcomes = view.outcomes.filter(({ move }) => move.to === cell);
  const description = [...marks.map((mark) => MARKS[mark]), ...outcomes.map(spokenOutcome)].join('; ');
  const canPlace = view.legalMoves.some(({ from, to }) => from === undefined && to === cell);
  const isBare = outcomes.length === 0 && !marks.includes('best') && !marks.includes('mistake');

  return (
    <div class="square">
      <button
        class={['cell', ...marks].join(' ')}
        aria-label={`${capitalised(coordinates(cell))}: ${colour ?? 'empty'}`}
        aria-description={description || undefined}
        data-cell={cell}
        data-cursor={props.isCursor || undefined}
        data-open={canPlace || undefined}
        data-liftable={drag.canLift(cell) || undefined}
        onClick={() => send({ type: 'click', cell })}
        onFocus={() => props.onFocus(cell)}
        onPointerDown={(event) => drag.press(event, cell)}
      >
        {isBare && canPlace && view.turn && <Token colour={view.turn} plain />}
        {isBare && marks.includes('target') && <span class="dot" />}
      </button>
      <div class="labels" aria-hidden="true" data-number={cellNumber(cell)}>
        {outcomes.length === 0 && (
          <span class="badges">
            {marks.includes('best') && <Icon name="lightbulb" />}
            {marks.includes('mistake') && <Icon name="close" />}
            {marks.includes('closed') && <Icon name="circle-slash" />}
          </span>
        )}
        {outcomes.map((outcome) => {
          const icon = outcomeIcon(outcome, view);
          return (
            <span class={`outcome ${outcome.result}`}>
              {icon && <Icon name={icon} />}
              {outcome.label}
            </span>
          );
        })}
      </div>
    </div>
  );
}
