import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Option, ToHost } from '../../core/spider/protocol';
import { PUZZLE_SIZES, type PuzzleSize } from '../../core/spider/puzzleGroups';
import { Icon } from '../Icon';
import { handFocusToBoard } from './focus';
import { HowToPlay } from './HowToPlay';
import { LeadGraph } from './LeadGraph';
import { MoveList } from './MoveList';
import { NameField } from './NameField';
import { NotationField } from './NotationField';
import type { PartProps } from './props';
import { RecentGames } from './RecentGames';

interface SectionProps {
  readonly title: string;
  readonly closed?: boolean;
  readonly children: ComponentChildren;
}

function Section({ title, closed, children }: SectionProps): JSX.Element {
  const [open, setOpen] = useState(!closed);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Icon name={open ? 'chevron-down' : 'chevron-right'} />
        {title}
      </summary>
      <div class="section">{children}</div>
    </details>
  );
}

export function Drawer({
  view,
  send,
  onTyping,
}: PartProps & { readonly onTyping: (now: boolean) => void }): JSX.Element {
  const moves = useRef<HTMLDivElement>(null);
  // An analysis is followed in the graph and the move list, which a low drawer has out of sight.
  const analysed =
    view.activity === 'analysis'
      ? view.moves
          .filter(({ line }) => line === 0)
          .map(({ notation }) => notation)
          .join()
      : undefined;
  useLayoutEffect(() => {
    if (analysed && !document.activeElement?.closest('.drawer')) moves.current?.scrollIntoView({ block: 'nearest' });
  }, [analysed]);

  const button = (label: string, message: ToHost, enabled = true, icon?: string): JSX.Element => (
    <button aria-disabled={!enabled} onClick={() => enabled && send(message)}>
      {icon && <Icon name={icon} />}
      {label}
    </button>
  );
  const option = (label: string, name: Option): JSX.Element => (
    <label class="option">
      <input
        type="checkbox"
        defaultChecked={view.settings[name]}
        onChange={(event) => send({ type: 'option', option: name, on: event.currentTarget.checked })}
      />
      {label}
    </label>
  );
  const startOnBoard = (message: ToHost): void => {
    send(message);
    handFocusToBoard();
  };
  const puzzleButton = (size: PuzzleSize, index: number): JSX.Element => {
    const progress = view.puzzleProgress?.[index];
    return (
      <div class="puzzle-group">
        <button
          aria-describedby={progress && `progress-${size}`}
          onClick={() => startOnBoard({ type: 'puzzle', size })}
        >
          Win in {size === PUZZLE_SIZES.at(-1) ? `${size}+` : size}
        </button>
        {progress && (
          <p class="muted" id={`progress-${size}`}>
            {progress.solved} of {progress.total}
            <span class="screen-reader-only"> solved</span>
          </p>
        )}
      </div>
    );
  };

  return (
    <aside class="drawer" aria-label="Tools">
      <Section title="Coach">
        <div class="row">
          {button('Hint', { type: 'hint' }, view.legalMoves.length > 0, 'lightbulb')}
          {option('Show outcomes', 'showOutcomes')}
        </div>
        {option('In a review, let me find the better move', 'askFirst')}
      </Section>
      <Section title="Match">
        <NameField view={view} send={send} onTyping={onTyping} colour="blue" />
        <NameField view={view} send={send} onTyping={onTyping} colour="red" />
        <div class="row">
          {option('No centre opening', 'noCentreOpening')}
          {button('Reset score', { type: 'resetScore' }, view.score !== undefined)}
        </div>
      </Section>
      <Section title="Moves">
        <div class="row even">
          {button('Undo', { type: 'undo' }, view.canUndo, 'discard')}
          {button('Redo', { type: 'redo' }, view.canRedo, 'redo')}
          {button('Analysis', { type: 'review' }, view.isLegal && view.activity !== 'analysis', 'search')}
        </div>
        <div class="record" ref={moves}>
          {view.graph && <LeadGraph view={view} send={send} points={view.graph} />}
          <MoveList view={view} send={send} />
        </div>
      </Section>
      <Section title="Puzzles">
        <div class="row even">{PUZZLE_SIZES.map(puzzleButton)}</div>
      </Section>
      <Section title="Recent games">
        <RecentGames view={view} send={send} />
      </Section>
      <Section title="Games and positions">
        <div class="row even">
          {button('Copy game', { type: 'copy', what: 'game' }, view.moves.length > 0)}
          {button('Copy position', { type: 'copy', what: 'position' }, view.isLegal)}
        </div>
        <NotationField view={view} send={send} onTyping={onTyping} />
        <button onClick={() => startOnBoard({ type: 'setUp' })}>Set up a position</button>
      </Section>
      <Section title="How to play" closed>
        <HowToPlay />
      </Section>
    </aside>
  );
}
