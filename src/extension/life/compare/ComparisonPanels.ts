import * as v from 'valibot';
import * as vscode from 'vscode';
import { type ComparedSide, ComparisonSession } from '../../../core/life/session/compare/ComparisonSession';
import {
  type ComparedVersions,
  comparedVersions,
  toComparisonHost,
  type ToComparisonPage,
  type VersionAddress,
} from '../../../core/life/session/compare/messages';
import { Version } from '../../../core/life/session/compare/Version';
import { toWire } from '../../../core/life/session/protocol/wire';
import { RuledDocument } from '../../../core/life/session/rules/RuledDocument';
import { showPage } from '../../shell';
import { showFailure } from '../dialogs';
import { fileName } from '../files/files';
import { ruleFilePorts } from '../rules/ruleFilePorts';
import type { Services } from '../services';
import { maxMemoryMb } from '../settings';
import { revisionOf } from './sideBySide';
import { fileOf, sourceOf } from './versions';
import { wakeDrawings } from './wakeDrawings';

export const COMPARISON_PANEL = 'gameOfLife.comparison';
/** One save, commit or burst of typing is reported several times. */
const SETTLE_MS = 100;

const storedVersions = v.object({ version: v.literal(1), versions: comparedVersions });

function labelsOf({ before, after }: ComparedVersions): [string, string] {
  const [first, second] = [fileOf(before), fileOf(after)];
  const needsFolders = first && second && fileName(first) === fileName(second) && first.path !== second.path;
  const labelOf = (address: VersionAddress, file: vscode.Uri | undefined): string => {
    if (!file) return 'The scratch board';
    const name = needsFolders ? vscode.workspace.asRelativePath(file) : fileName(file);
    const revision = revisionOf(file)
      ?.replace(/^~?$/, 'index')
      .replace(/^([\da-f]{7})[\da-f]+/, '$1');
    if (revision) return `${name} (${revision})`;
    return name + { current: '', scratch: '', saved: ' (saved)', committed: ' (last commit)' }[address.kind];
  };
  return [labelOf(before, first), labelOf(after, second)];
}

interface FollowedSide extends ComparedSide, vscode.Disposable {
  readonly mayHaveChanged: () => void;
}

/** Keeps a version up to date while its panel is in view. */
function follow(services: Services, panel: vscode.WebviewPanel, address: VersionAddress, label: string): FollowedSide {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const mayHaveChanged = (): void => {
    timer ??= setTimeout(() => {
      timer = undefined;
      if (panel.visible) void version.refresh();
    }, SETTLE_MS);
  };
  const source = sourceOf(services, address, mayHaveChanged);
  const version = new Version(source.read);
  const document = new RuledDocument(version, {
    jobs: services.jobs,
    ruleFiles: ruleFilePorts(services, fileOf(address)),
  });
  void version.refresh();
  const dispose = (): void => {
    clearTimeout(timer);
    vscode.Disposable.from(source, version, document).dispose();
  };
  return { label, document, mayHaveChanged, dispose };
}

/** The panels that draw two versions on one board. A pair of versions has one. */
export class ComparisonPanels implements vscode.WebviewPanelSerializer {
  private readonly open = new Map<vscode.WebviewPanel, ComparedVersions>();

  constructor(private readonly services: Services) {}

  /** What the active tab compares, if it is one of these. */
  get active(): ComparedVersions | undefined {
    return [...this.open].find(([panel]) => panel.active)?.[1];
  }

  show(versions: ComparedVersions): void {
    const panel = this.panelOf(versions);
    if (panel) return panel.reveal(panel.viewColumn);
    this.attach(vscode.window.createWebviewPanel(COMPARISON_PANEL, '', vscode.ViewColumn.Active), versions);
  }

  deserializeWebviewPanel(panel: vscode.WebviewPanel, state: unknown): Promise<void> {
    const stored = v.safeParse(storedVersions, state);
    // A restored tab wakes only when it is shown, and by then the command may have opened a newer one.
    if (stored.success) this.panelOf(stored.output.versions)?.dispose();
    if (stored.success) this.attach(panel, stored.output.versions);
    else panel.dispose();
    return Promise.resolve();
  }

  private panelOf(versions: ComparedVersions): vscode.WebviewPanel | undefined {
    return [...this.open].find(([, shown]) => JSON.stringify(shown) === JSON.stringify(versions))?.[0];
  }

  private attach(panel: vscode.WebviewPanel, versions: ComparedVersions): void {
    const { services } = this;
    const labels = labelsOf(versions);
    panel.title = labels.join(' ↔ ');
    panel.iconPath = vscode.Uri.joinPath(services.extensionUri, 'media', 'icon.png');
    const drawnIn = [versions.before, versions.after].flatMap(
      (each) => (each.kind === 'current' && fileOf(each)) || [],
    );
    const post = showPage(panel, {
      extensionUri: services.extensionUri,
      name: 'compare',
      title: 'Game of Life comparison',
      schema: toComparisonHost,
      receive: (message) => {
        if (message.type === 'ready') send({ type: 'versions', versions, labels });
        session.handle(message);
        // Only by now does a restored panel know its place.
        if (message.type === 'ready') wakeDrawings(services, drawnIn.splice(0), panel).catch(showFailure);
      },
    });
    const send = (message: ToComparisonPage): void => post(toWire(message));
    const sides = [
      follow(services, panel, versions.before, labels[0]),
      follow(services, panel, versions.after, labels[1]),
    ] as const;
    const session = new ComparisonSession(sides, { send, startWorker: services.platform.startWorker, maxMemoryMb });
    const lookAgain = (): void => sides.forEach((side) => side.mayHaveChanged());
    const subscriptions = vscode.Disposable.from(
      ...sides,
      session,
      panel.onDidChangeViewState(() => (panel.visible ? lookAgain() : session.handle({ type: 'stop' }))),
      // Not every change can be watched for, such as a commit in a repository outside the workspace.
      vscode.window.onDidChangeWindowState(({ focused }) => focused && lookAgain()),
    );
    this.open.set(panel, versions);
    panel.onDidDispose(() => {
      this.open.delete(panel);
      subscriptions.dispose();
    });
  }
}
