import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RULE_GROUPS } from '../../../core/life/rules/knownRules';
import { parseRuleName, parseStepSize, parseTargetGeneration } from '../../../core/life/session/protocol/fields';
import { Button } from '../controls/Button';
import { Choice } from '../controls/Choice';
import { Field } from '../controls/Field';
import type { PageProps } from '../page';
import { BoardShape } from './BoardShape';
import { DisplayOptions } from './DisplayOptions';

function SetUp({ page, state }: PageProps): JSX.Element {
  const { host } = page;
  const { rule, phase, readOnlyReason } = state;
  const enabled = host.allows('setUp');
  const rules = RULE_GROUPS.flatMap(({ heading, rules }) =>
    rules.map(({ name, title }): [string, string, string?] => [name, title, heading]),
  );
  if (!rules.some(([name]) => name === rule)) rules.push([rule, 'Other']);
  return (
    <div class="group">
      <BoardShape page={page} state={state} />
      <Field
        label="Rule"
        value={rule}
        parse={parseRuleName}
        onCommit={(rule) => host.send({ type: 'setRule', rule })}
        enabled={enabled}
      />
      <Choice
        label="Well-known rules"
        options={rules}
        value={rule}
        onChoose={(rule) => host.send({ type: 'setRule', rule })}
        enabled={enabled}
      />
      <Button
        label="Back to the classic 20 × 20"
        hint="The board of the first screen: dead edges, the rule of Life, one generation a step"
        enabled={!readOnlyReason}
        onPress={() => host.send({ type: 'classicBoard' })}
      />
      {phase !== 'editing' && !readOnlyReason && (
        <p class="aside">{enabled ? 'A change here returns to the start position.' : 'Press Stop to change these.'}</p>
      )}
    </div>
  );
}

function CancelOrGo({ page: { host }, go }: PageProps & { readonly go: () => void }): JSX.Element {
  const working = host.frame.value?.progress !== undefined;
  return <Button label={working ? 'Cancel' : 'Go'} onPress={working ? () => host.send({ type: 'stop' }) : go} />;
}

function GoTo({ page, state }: PageProps): JSX.Element {
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();
  const go = (): void => {
    const { value: generation, error } = parseTargetGeneration(text, state.startGeneration);
    setError(error);
    if (generation !== undefined) page.host.send({ type: 'goTo', generation });
  };
  return (
    <div class="field">
      <label for="go-to">Go to generation</label>
      <div class="with-button">
        <input
          id="go-to"
          type="text"
          autocomplete="off"
          placeholder="1e9, 2^40"
          value={text}
          aria-invalid={error !== undefined}
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            setError(undefined);
          }}
          onKeyDown={({ key }) => key === 'Enter' && go()}
        />
        <CancelOrGo page={page} state={state} go={go} />
      </div>
      {error && (
        <p class="field-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

export function BoardTab({ page, state }: PageProps): JSX.Element {
  const { host } = page;
  return (
    <>
      <SetUp page={page} state={state} />
      <div class="group">
        <h2>Pace</h2>
        <Field
          label="Generations per step"
          value={String(state.pace.stepSize)}
          parse={parseStepSize}
          onCommit={(stepSize) => host.send({ type: 'setPace', pace: { stepSize } })}
          eager
        />
        <GoTo page={page} state={state} />
      </div>
      <DisplayOptions page={page} state={state} />
      <div class="group">
        <h2>File</h2>
        <div class="buttons">
          <Button
            label={state.inFile ? 'Save' : 'Save…'}
            hint="Save the start position"
            onPress={() => host.send({ type: 'save' })}
          />
          <Button
            label="Import…"
            hint="Load a pattern file onto this board"
            onPress={() => host.send({ type: 'import' })}
          />
          <Button
            label="Export…"
            hint="Write the generation on screen to a file"
            onPress={() => host.send({ type: 'export' })}
          />
        </div>
      </div>
    </>
  );
}
