import * as vscode from 'vscode';
import type { Fence } from '../../../core/life/formats/findInText';
import { Refresher } from '../../../core/life/render/figure/Refresher';
import { refreshPreviews } from '../../entry/refreshPreviews';
import { clock } from '../clock';
import { fileName, folderOf } from '../files/files';
import type { Services } from '../services';
import { DocumentFigures } from './DocumentFigures';
import { fenceLink } from './fenceOpener';
import { FigureMaker } from './FigureMaker';
import { figureHtml, linkHtml, problemHtml, waitingHtml } from './html';
import type { PatternText } from './running';

/** VS Code makes a new one for each rendering. */
export interface Rendering {
  readonly currentDocument?: vscode.Uri;
}

/** An image link to a pattern file. The path and the options are still percent-encoded. */
export interface PatternLink {
  readonly path: string;
  readonly options: string;
  readonly title: string;
  /** One link cannot hold another. */
  readonly isInLink: boolean;
}

/** Nothing tells us that a preview has closed, so the latest few files are kept. */
const MAX_DOCUMENTS = 12;
/** Laying out a longer text would hold the preview up. */
const MAX_CODE_LENGTH = 20_000;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** As for any image, a path that starts with a slash starts at the workspace's folder. */
function resolve(path: string, document: vscode.Uri): vscode.Uri {
  if (/^file:/i.test(path)) return vscode.Uri.parse(path);
  const root = vscode.workspace.getWorkspaceFolder(document)?.uri;
  const folder = document.scheme === 'untitled' ? vscode.workspace.workspaceFolders?.at(0)?.uri : undefined;
  const base = path.startsWith('/') ? (root ?? folder ?? document.with({ path: '/' })) : (folder ?? folderOf(document));
  return vscode.Uri.joinPath(base, decoded(path));
}

/** Turns the patterns of Markdown files into HTML. */
export class Previews implements vscode.Disposable {
  /** The latest comes last. */
  private readonly documents = new Map<string, DocumentFigures>();
  private readonly maker: FigureMaker;
  private readonly refresher = new Refresher({
    clock,
    isWorking: () => [...this.documents.values()].some(({ isWorking }) => isWorking),
    refresh: refreshPreviews,
  });

  constructor(private readonly services: Services) {
    this.maker = new FigureMaker(services.jobs);
  }

  /** `attributes` let the preview scroll with the text. A broken fence is shown as code, under its error. */
  renderFence({ currentDocument }: Rendering, fence: Fence, attributes: string, asCode: () => string): string {
    const { id, outcome } = this.figuresOf(currentDocument).get({ source: fence.text, options: fence.options });
    const link = linkHtml(fenceLink(id));
    if (typeof outcome === 'string') return `${figureHtml(attributes + outcome, link)}\n`;
    if (!outcome) return `<p${attributes}>${waitingHtml(link)}</p>\n`;
    const problem = problemHtml('this pattern', outcome, fence.line + 2, outcome.code === 'refused' ? link : '');
    return `<p${attributes}>${problem}</p>\n${fence.text.length <= MAX_CODE_LENGTH ? asCode() : ''}`;
  }

  renderLink(document: vscode.Uri, { path, options, title, isInLink }: PatternLink): string {
    const source = resolve(path, document);
    const { outcome } = this.figuresOf(document).get({ source, options: decoded(options), title });
    const link = linkHtml(isInLink || /^file:/i.test(path) ? undefined : path);
    if (typeof outcome === 'string') return figureHtml(outcome, link);
    if (!outcome) return waitingHtml(link);
    return problemHtml(fileName(source), outcome, 1, outcome.code === 'fileSystem' ? '' : link);
  }

  findFence(id: string): PatternText | undefined {
    for (const figures of this.documents.values()) {
      const entry = figures.find(id);
      if (typeof entry?.source === 'string')
        return { text: entry.source, options: entry.options, document: figures.uri };
    }
    return undefined;
  }

  dispose(): void {
    this.refresher.dispose();
    for (const figures of this.documents.values()) figures.dispose();
  }

  private figuresOf(uri: vscode.Uri | undefined): DocumentFigures {
    const { documents, refresher } = this;
    const key = String(uri);
    const figures =
      documents.get(key) ?? new DocumentFigures(this.services, this.maker, uri, () => refresher.outdate(key));
    refresher.settle(key);
    documents.delete(key);
    documents.set(key, figures);
    for (const [oldest, dropped] of [...documents].slice(0, -MAX_DOCUMENTS)) {
      dropped.dispose();
      documents.delete(oldest);
      refresher.settle(oldest);
    }
    return figures;
  }
}
