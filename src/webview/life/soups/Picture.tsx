import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { cellsFromList, mergeLists } from '../../../core/life/analysis/cellList';
import type { Cells } from '../../../core/life/cells/tree';
import { forEachWechslerCell } from '../../../core/life/formats/text/wechsler';
import { makeThumbnail } from '../../../core/life/render/thumbnail';
import { soupCells } from '../../../core/life/search/soups';
import { holdsCells, type SearchStatus } from '../../../core/life/session/soups/messages';
import { Icon } from '../../Icon';
import { SketchCanvas } from '../gallery/SketchCanvas';

/** In pixels, as in soups.css. */
const SIDE = 45;

interface Props {
  /** An apgcode, or the number of a soup. */
  readonly of: string | number;
  readonly status: SearchStatus;
}

function cellsOf({ of, status }: Props): Cells | undefined {
  if (typeof of === 'number') return cellsFromList(soupCells(status.choice, of));
  if (!holdsCells(of)) return undefined;
  const squares: number[] = [];
  const digitAt = (index: number): number => parseInt(of[index], 36) || 0;
  forEachWechslerCell(of.indexOf('_') + 1, of.length, digitAt, (x, y) => squares.push(x, y));
  return cellsFromList(mergeLists([new Int32Array(squares)]));
}

/** The page draws these from the code or the seed, and only for the rows in view. */
export function Picture(props: Props): JSX.Element {
  const { of, status } = props;
  const sketch = useMemo(() => {
    const cells = cellsOf(props);
    return cells && { thumbnail: makeThumbnail(cells, SIDE), isHexagonal: status.isHexagonal };
  }, [of]);
  const icon = String(of).startsWith('yl') ? 'graph-line' : 'screen-full';
  return <span class="picture">{sketch ? <SketchCanvas sketch={sketch} side={SIDE} /> : <Icon name={icon} />}</span>;
}
