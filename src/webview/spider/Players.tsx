import type { JSX } from 'preact';
import type { View } from '../../core/spider/protocol';
import type { Colour } from '../../core/spider/rules';
import type { Tally } from '../../core/spider/Score';
import { counted } from '../../core/spider/words';
import { Token } from './Token';
import type { Drag } from './useDrag';

interface Props {
  readonly view: View;
  readonly drag: Drag;
}

function PlayerLabel({ view, drag, colour }: Props & { readonly colour: Colour }): JSX.Element {
  const { name, role, pieces } = view.players[colour];
  const inHand = pieces.filter((cell) => cell === null).length;
  const isActive = (view.turn ?? view.win?.colour) === colour;
  const canLift = isActive && drag.canLift(undefined);
  const offset = canLift ? drag.offsetOf(undefined) : undefined;
  return (
    <div class={`player ${colour}`} data-active={isActive || undefined}>
      <Token colour={colour} />
      <p class="name">{name}</p>
      <div class="detail">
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
              <span
                data-spent={index >= inHand || undefined}
                data-held={carried && true}
                style={{ translate: carried }}
              >
                <Token colour={colour} plain={!carried} />
              </span>
            );
          })}
        </div>
        {role && <p class="role">{role}</p>}
      </div>
    </div>
  );
}

function ScoreLabel({ players, score }: Pick<View, 'players'> & { readonly score: Tally }): JSX.Element {
  const draws = score.draw > 0 ? counted(score.draw, 'draw') : undefined;
  const parts = [`${players.blue.name} ${score.blue}`, `${players.red.name} ${score.red}`, draws];
  return (
    <div class="score" role="img" aria-label={`Score: ${parts.filter(Boolean).join(', ')}`}>
      <p>
        {score.blue} – {score.red}
      </p>
      {draws && <p class="role">{draws}</p>}
    </div>
  );
}

export function Players({ view, drag }: Props): JSX.Element {
  return (
    <div class="players">
      <PlayerLabel view={view} drag={drag} colour="blue" />
      {view.score && <ScoreLabel players={view.players} score={view.score} />}
      <PlayerLabel view={view} drag={drag} colour="red" />
    </div>
  );
}
