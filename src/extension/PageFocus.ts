import type * as vscode from 'vscode';

type Panel = Pick<vscode.WebviewPanel, 'active' | 'reveal' | 'viewColumn'>;

/**
 * Which pages have the keyboard, by their own word. VS Code has no context key for that: a webview lies outside the
 * side bar that seems to hold it, so `sideBarFocus` is false there, and the editor beside it is still the active one.
 */
export class PageFocus {
  /** Each with its game's context key. One page's blur can arrive after the next one's focus. */
  private readonly focused = new Map<Panel, string>();
  private readonly waiting = new Set<() => void>();

  constructor(
    private readonly setContext: (key: string, value: boolean) => void,
    private readonly patienceMs: number,
  ) {}

  report(panel: Panel, key: string, hasFocus: boolean): void {
    if (hasFocus) this.focused.set(panel, key);
    else this.focused.delete(panel);
    this.setContext(key, [...this.focused.values()].includes(key));
    this.recheck();
  }

  /** Call when a panel may have become the active one, which VS Code notices later than its page does. */
  recheck(): void {
    for (const check of this.waiting) check();
  }

  async focus(panel: Panel): Promise<void> {
    // In this order, because a closed panel throws when it is asked.
    const hasFocus = (): boolean => this.focused.has(panel) && panel.active;
    if (hasFocus()) return;
    // Without its column, a custom editor is opened again in the active group.
    panel.reveal(panel.viewColumn);
    return new Promise((resolve) => {
      const finish = (): void => {
        clearTimeout(timer);
        this.waiting.delete(check);
        resolve();
      };
      const check = (): void => (hasFocus() ? finish() : undefined);
      const timer = setTimeout(finish, this.patienceMs);
      this.waiting.add(check);
    });
  }
}
