import { emptyPosition, keyOf, legalMoves, positionAfter, type Colour, type Move, type Position } from './rules';

/** What best play on both sides gives. `moves` counts the winner's own moves, and is 0 in a draw. */
export interface Outcome {
  readonly result: 'win' | 'draw' | 'loss';
  readonly moves: number;
}

/** Who can force a win, and in how many of their own moves: 0 if they have won. */
export interface Lead {
  readonly colour: Colour;
  readonly moves: number;
}

export interface SolvedPosition {
  readonly position: Position;
  /** For the player to move. A finished game is a loss in 0. */
  readonly outcome: Outcome;
}

export interface RatedMove {
  readonly move: Move;
  /** For the player who makes the move. A win counts the move itself. */
  readonly outcome: Outcome;
}

interface Node {
  readonly position: Position;
  readonly parents: Node[];
  /** Moves not yet known to lose. */
  open: number;
  outcome: Outcome;
}

export const DRAW: Outcome = { result: 'draw', moves: 0 };

/** Turns the outcome for the player who replies into the outcome for the one who moved. */
function forMover(reply: Outcome): Outcome {
  if (reply.result === 'loss') return { result: 'win', moves: reply.moves + 1 };
  return reply.result === 'win' ? { result: 'loss', moves: reply.moves } : DRAW;
}

function explore(): Map<number, Node> {
  const nodes = new Map<number, Node>();
  const nodeOf = (position: Position): Node => {
    const key = keyOf(position);
    let node = nodes.get(key);
    if (!node) nodes.set(key, (node = { position, parents: [], open: 0, outcome: DRAW }));
    return node;
  };
  nodeOf(emptyPosition());
  // A Map's iterator also visits the entries added on the way.
  for (const node of nodes.values()) {
    const moves = legalMoves(node.position);
    node.open = moves.length;
    for (const move of moves) nodeOf(positionAfter(node.position, move)).parents.push(node);
  }
  return nodes;
}

/**
 * Backward induction from the finished games. Positions are settled nearest the end first, so the first winning move
 * found is the fastest and the last losing one the slowest. What is never settled is a draw.
 */
function solve(): Map<number, Node> {
  const nodes = explore();
  const settled = [...nodes.values()].filter((node) => node.open === 0);
  for (const node of settled) node.outcome = { result: 'loss', moves: 0 };
  for (const { parents, outcome } of settled) {
    for (const parent of parents) {
      if (parent.outcome !== DRAW || (outcome.result === 'win' && --parent.open > 0)) continue;
      parent.outcome = forMover(outcome);
      settled.push(parent);
    }
  }
  return nodes;
}

let solved: Map<number, Node> | undefined;

/** Every position that a game can reach, by `keyOf`. The first call solves the game. */
export function solution(): ReadonlyMap<number, SolvedPosition> {
  return (solved ??= solve());
}

export function rateMove(position: Position, move: Move): Outcome {
  const reply = solution().get(keyOf(positionAfter(position, move)));
  if (!reply) throw new Error('No game reaches this position.');
  return forMover(reply.outcome);
}

export function rateMoves(position: Position): RatedMove[] {
  return legalMoves(position).map((move) => ({ move, outcome: rateMove(position, move) }));
}

/** Orders outcomes: a fast win above a slow one, then a draw, then a slow loss above a fast one. */
export function meritOf({ result, moves }: Outcome): number {
  if (result === 'draw') return 0;
  return (result === 'win' ? 1 : -1) / moves;
}
