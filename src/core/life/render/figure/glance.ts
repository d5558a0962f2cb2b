// What a hover shows of a pattern.
import { maxBig } from '../../../common/bigints';
import type { Loaded } from '../../formats/read';
import { snapshotOf } from '../../engines/snapshot';
import { latticeOf } from '../../rules/rule';
import { coloursOn, fromHex } from '../colours';
import { inksFor } from '../images/inks';
import { GRID, layOut } from '../images/layout';
import { makePng } from '../images/png';
import { describePosition, shortened } from './describe';
import { boxOf } from './makeFigure';

export interface Glance {
  readonly name?: string;
  readonly facts: string;
  readonly png: Uint8Array;
}

const SIDE = 240;
/** Small patterns get a wider rim, so that their squares are not huge. */
const LEAST_SQUARES = 9n;
const [DARK_PAPER, DARK_GRID] = [0x202020, 0x3a3a3a].map(fromHex);

export function glanceAt({ pattern }: Loaded, isDark: boolean): Glance {
  const { left, top, width, height } = boxOf(pattern);
  const rim = maxBig(1n, (LEAST_SQUARES - maxBig(width, height)) / 2n);
  const area = { left: left - rim, top: top - rim, width: width + 2n * rim, height: height + 2n * rim };
  const layout = layOut(area, width > LEAST_SQUARES ? SIDE : SIDE / 2, latticeOf(pattern.rule));
  const inks = inksFor(pattern.rule);
  const palette = isDark ? coloursOn(DARK_PAPER, inks.palette).with(GRID, DARK_GRID) : inks.palette;
  const snapshot = snapshotOf(pattern.cells, 0n);
  const [dots, states] = [snapshot.draw(layout.viewport), snapshot.states?.draw(layout.viewport)];
  return {
    name: pattern.name && shortened(pattern.name, 120),
    facts: describePosition(pattern).facts,
    png: makePng({ ...inks, palette, dots, states }, layout),
  };
}
