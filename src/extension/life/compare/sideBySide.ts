// VS Code shows a diff of two custom editors as two webviews, and tells neither of the other.
import * as vscode from 'vscode';
import { SideBySide } from '../../../core/life/session/compare/SideBySide';
import { fileName, sameFile } from '../files/files';
import type { BoardScreen } from '../page/Screens';
import type { Services } from '../services';

type FileScreen = BoardScreen & { readonly uri: vscode.Uri };
type Pair = readonly [before: FileScreen, after: FileScreen];

/** The revision that an address of the git extension names. Empty or "~" is the index. */
export function revisionOf({ scheme, query }: vscode.Uri): string | undefined {
  return scheme === 'git' ? (/"ref":"([^"]*)"/.exec(query)?.[1] ?? '') : undefined;
}

/** Nothing says which board is on the left. The title does where the names differ, and git puts the older there. */
function inOrder(a: FileScreen, b: FileScreen, opened: readonly BoardScreen[]): Pair {
  const title =
    vscode.window.tabGroups.all.find(({ viewColumn }) => viewColumn === a.panel.viewColumn)?.activeTab?.label ?? '';
  const [left, right = ''] = title.split(/ [↔⟷] /);
  const rank = ({ uri }: FileScreen): number[] => {
    const revision = revisionOf(uri);
    const age = revision === undefined ? 2 : ['', '~'].includes(revision) ? 1 : /[\^~]\d*$/.test(revision) ? -1 : 0;
    const isNamedIn = (half: string): number =>
      revision
        ? Number(half.includes(`(${revision.slice(0, 7)}`))
        : Number(half !== '' && `/${uri.path}`.endsWith(`/${half}`)) + Number(half === fileName(uri));
    return [age, isNamedIn(right) - isNamedIn(left)];
  };
  const [first, second] = [rank(a), rank(b)];
  // Failing all that, the left one was opened first.
  return (first[0] - second[0] || first[1] - second[1] || opened.indexOf(a) - opened.indexOf(b)) < 0 ? [a, b] : [b, a];
}

/** A group shows one tab, so two boards of different files that are in view in it are the sides of a diff. */
function pairsAmong(screens: readonly BoardScreen[]): Pair[] {
  const inView = screens.filter((screen): screen is FileScreen => screen.uri !== undefined && screen.panel.visible);
  return inView.flatMap((a, index) =>
    inView
      .slice(index + 1)
      .filter((b) => a.panel.viewColumn === b.panel.viewColumn && !sameFile(a.uri, b.uri))
      .map((b) => inOrder(a, b, screens)),
  );
}

/** While one tab takes the place of another, both can seem to be in view for a moment. */
const SETTLE_MS = 100;

/** Joins the two boards of every diff that comes into view, until either closes. */
export function joinBoardsSideBySide(
  { screens, jobs }: Services,
  showOnOneBoard: (before: vscode.Uri, after: vscode.Uri) => void,
): vscode.Disposable {
  const joined = new Map<Pair, vscode.Disposable>();
  const join = (pair: Pair): vscode.Disposable => {
    const [before, after] = pair.map(({ document, link }) => ({ document, send: link.sendSideBySide.bind(link) }));
    const both = new SideBySide([before, after], jobs);
    const listeners = pair.map(({ link }, side) =>
      link.onSideBySide((news) =>
        news.type === 'showOnOneBoard' ? showOnOneBoard(pair[0].uri, pair[1].uri) : both.handle(side, news),
      ),
    );
    return vscode.Disposable.from(both, ...listeners);
  };
  /** In the order of their opening, which `screens` does not keep. */
  let all: BoardScreen[] = [];
  const update = (): void => {
    for (const [pair, link] of joined) {
      const [a, b] = pair;
      const isWhole = all.includes(a) && all.includes(b) && a.panel.visible === b.panel.visible;
      if (!isWhole && joined.delete(pair)) link.dispose();
    }
    const taken = [...joined.keys()].flat();
    for (const pair of pairsAmong(all.filter((screen) => !taken.some((each) => each === screen))))
      joined.set(pair, join(pair));
  };
  let timer: ReturnType<typeof setTimeout> | undefined;
  const subscription = screens.onDidChange(() => {
    all = [...new Set([...all, ...screens.all])].filter((screen) => screens.all.includes(screen));
    clearTimeout(timer);
    timer = setTimeout(update, SETTLE_MS);
  });
  return new vscode.Disposable(() => {
    clearTimeout(timer);
    vscode.Disposable.from(subscription, ...joined.values()).dispose();
  });
}
