import type { JSX } from 'preact';
import { reasonWithLine } from '../../core/common/errors';
import { sentence } from '../../core/common/words';
import type { ScreenState } from '../../core/life/session/protocol/messages';
import { Icon } from '../Icon';
import { BoardCanvas } from './canvas/BoardCanvas';
import { Banners } from './controls/Banners';
import { Button } from './controls/Button';
import { isExplaining } from './controls/ExplainKey';
import { Footer } from './controls/Footer';
import { ForecastNote } from './controls/ForecastNote';
import { Toolbar } from './controls/Toolbar';
import { Drawer } from './drawer/Drawer';
import type { Page, PageProps } from './page';

function Broken({
  page,
  file,
  problem,
}: { readonly page: Page } & Extract<ScreenState, { kind: 'broken' }>): JSX.Element {
  const name = file || 'This file';
  const isForeign = problem.code === 'notAPattern';
  return (
    <main class="message">
      <Icon name={isForeign ? 'info' : 'warning'} />
      <h1>{isForeign ? `${name} is not a Life pattern` : `${name} cannot be read`}</h1>
      <p role="alert">{sentence(reasonWithLine(problem))}</p>
      <p class="aside">The file has not been changed.</p>
      <Button label="Open as text" primary onPress={() => page.host.send({ type: 'openAsText' })} />
    </main>
  );
}

function GameScreen({ page, state }: PageProps): JSX.Element {
  const { drawerOpen } = page;
  const classes = ['life', drawerOpen.value && 'with-drawer', isExplaining({ page, state }) && 'explaining'];
  return (
    <main class={classes.filter(Boolean).join(' ')}>
      <h1 class="screen-reader-only">Game of Life</h1>
      <Toolbar page={page} state={state} />
      <Banners page={page} state={state} />
      <BoardCanvas page={page} state={state} />
      <ForecastNote page={page} state={state} />
      <Footer page={page} state={state} />
      {drawerOpen.value && <Drawer page={page} state={state} />}
    </main>
  );
}

/** Draws the state that it is sent, and reports what the user does. It knows no rules. */
export function GamePanel({ page }: { readonly page: Page }): JSX.Element {
  const state = page.host.state.value;
  if (state.kind === 'ready') return <GameScreen page={page} state={state} />;
  if (state.kind === 'broken') return <Broken page={page} {...state} />;
  return (
    <main class="message loading">
      <h1>Reading the pattern…</h1>
    </main>
  );
}
