import type { JSX } from 'preact';
import { isBounded, type LifeBoard, MAX_TYPED_SIDE, type Side } from '../../../core/life/geometry/board';
import { type Joins, joinsOf } from '../../../core/life/geometry/joins';
import { parseSigned, parseWhole } from '../../../core/life/session/protocol/fields';
import { Choice } from '../controls/Choice';
import { Field } from '../controls/Field';
import type { PageProps } from '../page';

type Kind = LifeBoard['edges'] | 'strip' | 'tube' | 'shifted';

/** Each kind of board, what choosing it asks for, and what its edges do. */
const KINDS: readonly { kind: Kind; title: string; joins: Joins; help?: string }[] = [
  { kind: 'dead', title: 'Dead', joins: { edges: 'dead' } },
  { kind: 'wrap', title: 'Wrapping', joins: { edges: 'wrap' } },
  { kind: 'none', title: 'None: endless', joins: { edges: 'none' } },
  {
    kind: 'strip',
    title: 'Strip',
    joins: { edges: 'dead', endless: 'width' },
    help: 'Endless one way, with two dead edges.',
  },
  {
    kind: 'tube',
    title: 'Tube',
    joins: { edges: 'wrap', endless: 'width' },
    help: 'Endless one way, and wrapping the other.',
  },
  {
    kind: 'shifted',
    title: 'Shifted torus',
    joins: { edges: 'wrap', shift: { along: 'width', by: 1 } },
    help: 'What crosses a shifted edge comes back further along.',
  },
  {
    kind: 'klein',
    title: 'Klein bottle',
    joins: { edges: 'klein' },
    help: 'What crosses a twisted edge comes back mirrored.',
  },
  {
    kind: 'cross',
    title: 'Cross-surface',
    joins: { edges: 'cross' },
    help: 'What crosses any edge comes back mirrored.',
  },
  {
    kind: 'sphere',
    title: 'Sphere',
    joins: { edges: 'sphere' },
    help: 'The top joins the left, and the bottom joins the right.',
  },
];

const EDGE_PAIRS: [Side, string][] = [
  ['width', 'Top and bottom'],
  ['height', 'Left and right'],
];
const DIRECTIONS: [Side, string][] = [
  ['width', 'Across'],
  ['height', 'Up and down'],
];

function kindOf({ edges, endless, shift }: Joins): Kind {
  if (endless) return edges === 'dead' ? 'strip' : 'tube';
  return edges === 'wrap' && shift ? 'shifted' : edges;
}

/** The fields for the board's edges and size. Each kind of board shows only those that it has. */
export function BoardShape({ page: { host }, state: { board } }: PageProps): JSX.Element {
  const enabled = host.allows('setUp');
  const joins = joinsOf(board);
  const { endless, twisted, shift } = joins;
  const kind = kindOf(joins);
  const help = KINDS.find((entry) => entry.kind === kind)?.help;
  const join = (changes: Partial<Joins>): void => host.send({ type: 'setEdges', ...joins, ...changes });
  const chooseKind = (chosen: Kind): void => {
    for (const entry of KINDS) if (entry.kind === chosen) host.send({ type: 'setEdges', ...entry.joins });
  };
  const length = (side: Side, label: string): JSX.Element | false =>
    isBounded(board) &&
    side !== endless && (
      <Field
        label={label}
        value={String(board[side])}
        parse={(text) => parseWhole(text, 1, MAX_TYPED_SIDE)}
        onCommit={(squares) => host.send({ type: 'resize', size: { [side]: squares } })}
        enabled={enabled}
      />
    );
  const choice = (
    label: string,
    options: [Side, string][],
    value: Side,
    change: (side: Side) => Partial<Joins>,
  ): JSX.Element => (
    <Choice label={label} options={options} value={value} onChoose={(side) => join(change(side))} enabled={enabled} />
  );
  const shiftField = (along: Side, most: number, least: number): JSX.Element => (
    <Field
      label="Shift"
      value={String(shift?.by ?? 0)}
      parse={(text) => parseSigned(text, least, most)}
      onCommit={(by) => join({ shift: { along, by } })}
      enabled={enabled}
    />
  );
  return (
    <>
      <Choice
        label="Edges"
        options={KINDS.map((entry) => [entry.kind, entry.title])}
        value={kind}
        onChoose={chooseKind}
        enabled={enabled}
      />
      {help && <p class="aside">{help}</p>}
      {endless && choice('Endless', DIRECTIONS, endless, (side) => ({ endless: side }))}
      {twisted && choice('Twisted edges', EDGE_PAIRS, twisted, (side) => ({ twisted: side }))}
      {twisted && isBounded(board) && board[twisted] % 2 === 0 && shiftField(twisted, 1, 0)}
      {!twisted &&
        shift &&
        choice('Shifted edges', EDGE_PAIRS, shift.along, (along) => ({ shift: { ...shift, along } }))}
      {!twisted && shift && isBounded(board) && shiftField(shift.along, board[shift.along] - 1, 1 - board[shift.along])}
      {length('width', 'Width')}
      {length('height', 'Height')}
    </>
  );
}
