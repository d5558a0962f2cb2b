import type { JSX } from 'preact';
import { counted } from '../../core/common/words';
import type { Tally } from '../../core/spider/history';
import type { Names } from '../../core/spider/record';
import { Token } from './Token';

export function ScoreLabel({ names, score }: { readonly names: Names; readonly score: Tally }): JSX.Element {
  const draws = score.draw > 0 ? counted(score.draw, 'draw') : undefined;
  const parts = [`${names.blue} ${score.blue}`, `${names.red} ${score.red}`, draws];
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
