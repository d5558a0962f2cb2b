import type { JSX } from 'preact';
import { counted } from '../../core/common/words';
import { COLOURS, type Colour } from '../../core/spider/rules';
import type { PartProps } from './props';
import { SeatList } from './SeatList';
import { Token } from './Token';
import type { Drag } from './useDrag';

interface Props extends PartProps {
  readonly drag: Drag;
}

/** The pieces still to be placed, which can be dragged to the board. */
function Hand({ view, drag, colour }: Omit<Props, 'send'> & { readonly colour: Colour }): JSX.Element {
  const { pieces } = view.players[colour];
  const inHand = pieces.filter((cell) => cell === null).length;
  const canLift = view.turn === colour && drag.canLift(undefined);
  const offset = canLift ? drag.offsetOf(undefined) : undefined;
  return (
    <div
      class="hand"
      role="img"
      aria-label={`${colour}, ${counted(inHand, 'piece')} to place`}
      data-liftable={canLift || undefined}
      onPointerDown={(event) => canLift && drag.press(event, undefined)}
    >
      {pieces.map((_, index) => {
        const carried = index === inHand - 1 ? offset : undefined;
        return (
          <span data-spent={index >= inHand || undefined} data-held={carried && true} style={{ translate: carried }}>
            <Token colour={colour} plain={!carried} />
          </span>
        );
      })}
    </div>
  );
}

export function Players({ view, send, drag }: Props): JSX.Element {
  return (
    <div class="players">
      {COLOURS.map((colour) => {
        const { name, role } = view.players[colour];
        return (
          <div class={`player ${colour}`} data-active={(view.turn ?? view.win?.colour) === colour || undefined}>
            <Token colour={colour} />
            <p class="name" title={name}>
              {name}
            </p>
            <Hand view={view} drag={drag} colour={colour} />
            {role ? (
              <p class="role">{role}</p>
            ) : (
              <SeatList key={view.activity} view={view} send={send} colour={colour} />
            )}
          </div>
        );
      })}
    </div>
  );
}
