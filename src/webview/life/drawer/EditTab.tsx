import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { boardRect } from '../../../core/life/geometry/board';
import { parseWhole } from '../../../core/life/session/protocol/fields';
import { MAX_SEED } from '../../../core/life/session/protocol/limits';
import type { ToHost } from '../../../core/life/session/protocol/messages';
import { keyName } from '../../system';
import { Button } from '../controls/Button';
import { Choice } from '../controls/Choice';
import { Field } from '../controls/Field';
import { PasteModeChoice } from '../controls/FloatingControls';
import { type Tool, TOOLS } from '../input/InputState';
import type { PageProps } from '../page';
import { PlaceAt } from './PlaceAt';
import { anySeed, DEFAULT_PERCENT, fillAtRandom } from './randomFill';

const TOOL_LOOKS: Record<Tool, { icon: string; hint: string }> = {
  Draw: { icon: 'edit', hint: 'A drag draws' },
  Select: { icon: 'inspect', hint: 'A drag selects a rectangle, and a click an object. With Shift they always do.' },
  Pan: { icon: 'move', hint: 'A drag pans. With the right button it always does.' },
};

const FILLS = [
  ['picked', 'Picked state'],
  ['all', 'All states'],
] as const;

function RandomFill({ page, state }: PageProps): JSX.Element {
  const [percent, setPercent] = useState(DEFAULT_PERCENT);
  const [seed, setSeed] = useState(anySeed);
  const [states, setStates] = useState<'picked' | 'all'>('picked');
  const subject = state.selection ? 'selection' : boardRect(state.board) ? 'board' : 'view';
  return (
    <div class="group">
      <h2>Random fill</h2>
      <Field
        label="Density (%)"
        value={String(percent)}
        parse={(text) => parseWhole(text, 0, 100)}
        onCommit={setPercent}
      />
      <Field label="Seed" value={String(seed)} parse={(text) => parseWhole(text, 0, MAX_SEED)} onCommit={setSeed} />
      {state.states && <Choice label="Fill with" options={FILLS} value={states} onChoose={setStates} enabled />}
      <div class="buttons pairs">
        <Button
          label={`Fill ${subject}`}
          enabled={page.host.allows('editCells')}
          onPress={() => fillAtRandom(page, percent, seed, states === 'all')}
        />
        <Button label="New seed" onPress={() => setSeed(anySeed())} />
      </div>
    </div>
  );
}

export function EditTab({ page, state }: PageProps): JSX.Element {
  const { host, input } = page;
  const canDraw = host.allows('editCells');
  const canChange = canDraw && state.selection !== undefined;
  const canTurn = canChange || state.floating !== undefined;
  const canAdvance = canChange && !state.floating && host.allows('step');
  const pickObject = (): void => {
    input.tool.value = 'Select';
    host.send({ type: 'select' });
    document.querySelector<HTMLElement>('.stage canvas')?.focus();
  };
  const button = (label: string, intent: ToHost, enabled: boolean, hint?: string): JSX.Element => (
    <Button label={label} hint={hint && keyName(hint)} enabled={enabled} onPress={() => host.send(intent)} />
  );
  return (
    <>
      <div class="buttons" role="group" aria-label="Pointer tool">
        {TOOLS.map((tool) => (
          <Button
            label={tool}
            {...TOOL_LOOKS[tool]}
            pressed={input.tool.value === tool}
            onPress={() => (input.tool.value = tool)}
          />
        ))}
      </div>
      <div class="group">
        <h2>Selection</h2>
        <div class="buttons pairs">
          {button('Select all', { type: 'selectAll' }, true, 'Ctrl+A')}
          {button('Deselect', { type: 'select' }, state.selection !== undefined, 'Escape, or click the board')}
          {button(
            'Shrink to fit',
            { type: 'shrink' },
            state.selection !== undefined && !state.floating,
            'Shrink the selection to its cells (S)',
          )}
          <Button
            label="Select object"
            hint="Then click an object. O selects the one at the cursor."
            onPress={pickObject}
          />
          {button('Move', { type: 'lift' }, canChange, 'M, or drag the selection')}
          {button('Delete', { type: 'delete' }, canChange)}
        </div>
        <div class="buttons">
          {button('Cut', { type: 'cut' }, canChange, 'Ctrl+X')}
          {button('Copy', { type: 'copy' }, true, 'Copy the selection, or else the board, as RLE (Ctrl+C)')}
          {button('Paste', { type: 'paste' }, canDraw, 'Paste a pattern in any format (Ctrl+V)')}
        </div>
        <div class="buttons pairs">
          {button('Rotate left', { type: 'turn', how: 'anticlockwise' }, canTurn, 'Shift+R')}
          {button('Rotate right', { type: 'turn', how: 'clockwise' }, canTurn, 'R')}
          {button('Flip horizontally', { type: 'turn', how: 'flipHorizontal' }, canTurn, 'H')}
          {button('Flip vertically', { type: 'turn', how: 'flipVertical' }, canTurn, 'V')}
        </div>
        <div class="buttons pairs">
          {button(
            'Advance inside',
            { type: 'advance', part: 'selection' },
            canAdvance,
            'Advance only the selection (A)',
          )}
          {button(
            'Advance outside',
            { type: 'advance', part: 'outside' },
            canAdvance,
            'Advance all but the selection (Shift+A)',
          )}
        </div>
      </div>
      <div class="group">
        <h2>Placing</h2>
        <PasteModeChoice page={page} state={state} label="Paste as" />
        <PlaceAt page={page} state={state} />
      </div>
      <RandomFill page={page} state={state} />
      <div class="group">
        <h2>Start position</h2>
        <div class="buttons pairs">
          {button('Undo', { type: 'undo' }, !state.readOnlyReason, 'Ctrl+Z')}
          {button('Redo', { type: 'redo' }, !state.readOnlyReason, 'Ctrl+Shift+Z')}
        </div>
        {button('Continue from here', { type: 'continue' }, host.allows('continue'))}
        <p class="aside">Makes the generation on screen the start position, so that you can draw on it.</p>
      </div>
    </>
  );
}
