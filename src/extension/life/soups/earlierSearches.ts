import * as vscode from 'vscode';
import { quote } from '../../../core/common/quote';
import { counted } from '../../../core/common/words';
import type { SearchShelf, ShelvedSearch } from '../../../core/life/session/soups/SearchShelf';
import { describeDuration } from '../../../core/life/session/soups/wording';
import { confirm, showWarning } from '../dialogs';

interface Item extends vscode.QuickPickItem {
  readonly search: ShelvedSearch;
}

function itemOf(search: ShelvedSearch): Item {
  const { plan, soups, seconds, changedAt } = search;
  return {
    search,
    label: `${plan.rule.name}, ${plan.symmetry}`,
    // A list would draw `$(name)` as an icon.
    description: `seed ${quote(plan.seed).replaceAll('$(', '\\$(')}`,
    detail: `${counted(soups, 'soup')} in ${describeDuration(seconds)}, until ${new Date(changedAt).toLocaleString()}`,
    buttons: [{ iconPath: new vscode.ThemeIcon('trash'), tooltip: 'Delete this search' }],
  };
}

function pick(items: readonly Item[]): Promise<{ search: ShelvedSearch; deletes: boolean } | undefined> {
  const list = Object.assign(vscode.window.createQuickPick<Item>(), {
    items,
    title: 'Earlier searches',
    placeholder: items.length > 0 ? 'Choose a search to carry on with' : 'No search has been kept yet',
    matchOnDescription: true,
  });
  return new Promise<Awaited<ReturnType<typeof pick>>>((resolve) => {
    list.onDidAccept(() => resolve(list.selectedItems.map(({ search }) => ({ search, deletes: false })).at(0)));
    list.onDidTriggerItemButton(({ item }) => resolve({ search: item.search, deletes: true }));
    list.onDidHide(() => resolve(undefined));
    list.show();
  }).finally(() => list.dispose());
}

export async function chooseEarlierSearch(shelf: SearchShelf): Promise<ShelvedSearch | undefined> {
  for (;;) {
    const chosen = await pick((await shelf.list(showWarning)).map(itemOf));
    if (!chosen?.deletes) return chosen?.search;
    const { soups, plan } = chosen.search;
    const question = `Delete the search of ${counted(soups, 'soup')} under ${plan.rule.name}?`;
    if (await confirm(question, 'This cannot be undone.', 'Delete')) await shelf.delete(chosen.search);
  }
}
