import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Intent } from '../../core/spider/protocol';
import { PUZZLE_SIZES, type PuzzleSize } from '../../core/spider/Puzzle';
import { Icon } from '../Icon';
import { focusBoard } from './focus';
import { HowToPlay } from './HowToPlay';
import { MoveList } from './MoveList';
import { NameField } from './NameField';
import type { PartProps } from './props';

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
  const button = (label: string, intent: Intent, enabled = true, icon?: string): JSX.Element => (
    <button aria-disabled={!enabled} onClick={() => enabled && send(intent)}>
      {icon && <Icon name={icon} />}
      {label}
    </button>
  );
  const option = (label: string, name: 'noCentreOpening' | 'showOutcomes'): JSX.Element => (
    <label class="option">
      <input
        type="checkbox"
        defaultChecked={view.settings[name]}
        onChange={(event) => send({ type: 'option', option: name, on: event.currentTarget.checked })}
      />
      {label}
    </label>
  );
  const puzzleButton = (size: PuzzleSize): JSX.Element => (
    <button
      onClick={() => {
        send({ type: 'puzzle', size });
        focusBoard();
      }}
    >
      Win in {size === PUZZLE_SIZES.at(-1) ? `${size}+` : size}
    </button>
  );

  return (
    <aside class="drawer" aria-label="Tools">
      <Section title="Coach">
        <div class="row">
          {button('Hint', { type: 'hint' }, view.legalMoves.length > 0, 'lightbulb')}
          {option('Show outcomes', 'showOutcomes')}
        </div>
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
        </div>
        <MoveList view={view} send={send} />
      </Section>
      <Section title="Puzzles">
        <div class="row even">{PUZZLE_SIZES.map(puzzleButton)}</div>
      </Section>
      <Section title="How to play" closed>
        <HowToPlay />
      </Section>
    </aside>
  );
}
