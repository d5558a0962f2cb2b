// The one line of help under the board.
import { counted, grouped } from '../../../core/common/words';
import { explanationAt, type Fate, isOfLiveCell } from '../../../core/life/render/explain';
import type { Frame, Outcome } from '../../../core/life/render/frame';
import type { ReadyState } from '../../../core/life/session/protocol/messages';
import { EXPLAIN_FROM_SIZE } from '../canvas/detail';
import { placeIn } from '../input/strokes';
import type { Page } from '../page';

const FATES: Record<Fate, string> = {
  staysEmpty: 'stays empty',
  born: 'a cell is born here',
  ages: 'it ages, whatever its neighbours do',
  wall: 'it never changes',
  walledOff: 'dies, because it is beside a wall',
  survives: 'survives',
  loneliness: 'dies of loneliness',
  overcrowding: 'dies of overcrowding',
  unsuited: 'dies, as the rule lets no such cell survive',
};

function describeOutcome(outcome: Outcome | undefined): string {
  if (!outcome) return '';
  if (outcome.kind === 'died') return 'The pattern has died out.';
  if (outcome.moves) return `The pattern repeats with period ${grouped(outcome.period)}, moving as it goes.`;
  return outcome.period === 1
    ? 'The pattern stands still (period 1).'
    : `The pattern repeats with period ${grouped(outcome.period)}.`;
}

function explainCursor({ input, view }: Page): string | undefined {
  const picture = input.picture.value;
  const place = picture && input.device.value && placeIn(picture.viewport, input.cursor.value);
  if (!place || !picture.explanation) {
    return view.squareSize.value < EXPLAIN_FROM_SIZE ? 'Zoom in to see each square explained.' : undefined;
  }
  const { neighbours, fate } = explanationAt(picture.explanation, place[1] * picture.viewport.columns + place[0]);
  if (fate === 'ages' || fate === 'wall') return `${fate === 'wall' ? 'A wall' : 'A dying cell'}: ${FATES[fate]}.`;
  const subject = isOfLiveCell(fate) ? 'A live cell' : 'An empty square';
  return `${subject} with ${counted(neighbours, 'neighbour')}: ${FATES[fate]}.`;
}

function advise(
  { view, input, explain }: Page,
  { phase, inFile, readOnlyReason, selection, ruleTrouble, unexplained, states }: ReadyState,
): string {
  if (readOnlyReason) return readOnlyReason;
  if (phase === 'running') return 'Drawing is locked while running. Press Reset to draw again.';
  if (phase === 'stepped')
    return `Drawing is locked after Step or Run. Press Reset${inFile ? '' : ' or Clear'} to draw again.`;
  if (selection) {
    return `Selected ${grouped(selection.width)} × ${grouped(selection.height)}. Drag or M moves it, R rotates, H and V flip, a click or Escape deselects.`;
  }
  if (input.tool.value === 'Select')
    return 'Drag to select a rectangle. Click an object, or press O on it, to select that.';
  if (input.tool.value === 'Pan') return 'Drag to move around the board.';
  if (view.squareSize.value === 0) return 'Drag to move around. Zoom in to draw.';
  if (explain.value) return unexplained ?? 'Point at a square to see what becomes of it, and why.';
  const drawing = states ? 'Pick a state above, and click or drag to draw it' : 'Click or drag to draw cells';
  return `${drawing}${ruleTrouble ? '' : ', then press Step or Run'}.`;
}

function isOutOfView({ population, picture }: Frame): boolean {
  return population > 0n && picture.alive.every((word) => word === 0);
}

export function helpLine(page: Page, state: ReadyState): string {
  const frame = page.host.frame.value;
  const remark = state.notice?.kind === 'remark' ? state.notice.text : undefined;
  if (state.floating) {
    const turning =
      remark ?? 'R or a right click rotates, H and V flip, Step and Back change its phase, Escape cancels.';
    return `Click or press Enter to place ${state.floating.name}. ${turning}`;
  }
  if (frame?.progress !== undefined) return 'Working. Press Stop to cancel.';
  const explained =
    page.explain.value && !state.unexplained && state.phase !== 'running' ? explainCursor(page) : undefined;
  if (explained)
    return [remark, explained, state.phase === 'stepped' && 'Drawing is locked until Reset.'].filter(Boolean).join(' ');
  const advice = frame && isOutOfView(frame) ? 'No live cell is in view. Press Fit to find them.' : advise(page, state);
  return `${describeOutcome(frame?.outcome)} ${remark ?? advice}`.trim();
}
