import * as vscode from 'vscode';
import { attempt } from '../../core/common/errors';
import { counted } from '../../core/common/words';
import { crop } from '../../core/life/cells/combine';
import { population } from '../../core/life/cells/measure';
import { atOrigin } from '../../core/life/cells/transform';
import { isEmpty } from '../../core/life/cells/tree';
import { ENDLESS } from '../../core/life/geometry/board';
import { warningOf } from '../../core/life/session/protocol/messages';
import type { BoardScreen } from './page/BoardScreen';

/** Copies the selection, or else the whole board, at the generation on screen. */
export async function copy(screen: BoardScreen): Promise<void> {
  const area = screen.workbench.selection;
  const { cells: all, rule } = await screen.game.onScreen();
  const cells = atOrigin(area ? crop(all, area) : all);
  const pattern = { cells, rule, board: ENDLESS, generation: 0n, comments: [] };
  const text = await screen.services.jobs.writeText(pattern, 'rle');
  await vscode.env.clipboard.writeText(text);
  const format = text.startsWith('[M2]') ? 'a macrocell, since RLE cannot hold so many' : 'RLE';
  screen.tell({ kind: 'remark', text: `Copied ${counted(population(cells), 'cell')} as ${format}.` });
}

export async function paste(screen: BoardScreen, pastedText?: string): Promise<void> {
  const text = pastedText ?? (await vscode.env.clipboard.readText());
  const { pattern, notices } = await attempt('paste the clipboard', () => screen.services.jobs.readText(text));
  if (isEmpty(pattern.cells)) return screen.tell({ kind: 'remark', text: 'The clipboard holds no live cells.' });
  screen.workbench.float(pattern.cells, pattern.name?.slice(0, 60) || 'the pasted cells');

  const rule = screen.game.start?.rule.name;
  const clash = `the pasted pattern is for the rule ${pattern.rule.name}, but this board runs ${rule}`;
  const warnings = pattern.rule.name === rule ? notices : [...notices, clash];
  if (warnings.length > 0) screen.tell(warningOf(warnings));
}
