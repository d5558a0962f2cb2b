import type { JSX } from 'preact';
import type { View } from '../../core/spider/protocol';
import type { Tally } from '../../core/spider/Score';
import { counted } from '../../core/spider/words';
import { Token } from './Token';

export function ScoreLabel({ players, score }: Pick<View, 'players'> & { readonly score: Tally }): JSX.Element {
  const draws = score.draw > 0 ? counted(score.draw, 'draw') : undefined;
  const parts = [`${players.blue.name} ${score.blue}`, `${players.red.name} ${score.red}`, draws];
  return (
    <div class="score" role="img" aria-label={`Score: ${parts.filter(Boolean).join(', ')}`}>
      <Token colour="blue" plain />
      <p>
        {score.blue} – {score.red}
      </p>
      <Token colour="red" plain />
      {draws && <p class="draws">{draws}</p>}
    </div>
  );
}
