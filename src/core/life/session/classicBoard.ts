// The way back to the board of the first screen.
import { counted, grouped } from '../../common/words';
import { LIFE } from '../rules/lifeLike';
import type { GameOfLife } from './GameOfLife';
import { lossInWords } from './otherStates';
import type { SessionPorts } from './ports';
import type { Selection } from './Selection';

interface Context {
  readonly game: GameOfLife;
  readonly selection: Selection;
  readonly ports: Pick<SessionPorts, 'jobs' | 'dialogs'>;
}

const [EMPTYING, KEEPING] = ['Start Empty', 'Keep What Fits'];

/** Asks first if anything would be dropped. Returns whether it was done. */
export async function returnToClassicBoard(context: Context): Promise<boolean> {
  const { game, selection, ports } = context;
  const draft = game.start;
  if (!draft) return false;
  const { population } =
    (await ports.jobs.run('edit', { draft, edit: { type: 'classic', keepsCells: true } })) ?? draft;
  const details = [
    population < draft.population && `It can keep ${grouped(population)} of the ${counted(draft.population, 'cell')}.`,
    await lossInWords(context, draft, LIFE),
  ].filter(Boolean);
  const question = 'Return to the classic 20 × 20 board?';
  const actions = population > 0n ? [EMPTYING, KEEPING] : [EMPTYING];
  const answer = details.length === 0 ? KEEPING : await ports.dialogs.confirm(question, details.join(' '), ...actions);
  if (!answer) return false;
  await game.makeClassic(answer === KEEPING);
  selection.select(undefined);
  return true;
}
