import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { grouped } from '../../../core/common/words';
import { containsPoint } from '../../../core/life/geometry/rect';
import { reveal } from '../drawer/reveal';
import type { PageProps } from '../page';
import { describeArea, describePlace, describeRule, describeScale, describeStep } from './statusText';

/** The tooltip has what a narrow pane cuts off. */
function Fact({ text, kind }: { readonly text?: string | false; readonly kind: string }): JSX.Element | null {
  return text ? (
    <span class={kind} title={text}>
      {text}
    </span>
  ) : null;
}

function NameLink({ page }: PageProps): JSX.Element | null {
  const { name, author, comments } = page.host.notes.value;
  if (!name && !author && !comments) return null;
  return (
    <button
      type="button"
      class="link status-name"
      title={`${name ? `${name}: its` : "The pattern's"} name, author and comments`}
      aria-label={name ? `About ${name}` : undefined}
      onClick={() => reveal(page, 'notes')}
    >
      {name || 'About this pattern'}
    </button>
  );
}

/** The help line says it only once, and this stays. */
function EdgeFact({ page: { host } }: PageProps): JSX.Element {
  const generation = useComputed(() => host.frame.value?.metEdgeAt).value;
  return <Fact kind="status-edge" text={generation !== undefined && `Met the edge at ${grouped(generation)}`} />;
}

/** Apart from the rest, since it changes with every move of the pointer. */
function ViewFacts({ page: { input, view } }: PageProps): JSX.Element {
  const [cursor, bounds, landing, selection] = [
    input.cursor.value,
    view.bounds.value,
    input.landing.value,
    input.selection.value,
  ];
  const isOnBoard = input.device.value !== undefined && (!bounds || containsPoint(bounds, cursor));
  const area = landing ? describeArea('Floating', landing) : selection && describeArea('Selection', selection);
  return (
    <>
      <Fact kind="status-area" text={area} />
      <Fact kind="status-pointer" text={isOnBoard && describePlace(cursor)} />
      <Fact
        kind="status-scale"
        text={!view.isPlain.value && describeScale(view.camera.value, view.stage.value.ratio)}
      />
    </>
  );
}

/** One quiet line under the board. It is empty in the plain game at rest, and a screen reader is not told of changes. */
export function Status({ page, state }: PageProps): JSX.Element {
  return (
    <p class="status">
      <NameLink page={page} state={state} />
      <Fact kind="status-rule" text={describeRule(state.rule)} />
      <Fact kind="status-step" text={describeStep(state.pace)} />
      <EdgeFact page={page} state={state} />
      <span class="status-gap" />
      <ViewFacts page={page} state={state} />
    </p>
  );
}
