import { formatForName, FORMATS, type WritableFormat } from '../../formats/format';
import { ENDLESS } from '../../geometry/board';
import { draftOf, sameDraftPosition } from '../../pattern/draft';
import type { Edit } from '../../pattern/edit';
import { EMPTY_PATTERN } from '../../pattern/pattern';
import type { Opened } from '../../worker/editingJobs';
import type { JobRunner } from '../../worker/JobRunner';
import type { Confirm } from '../ports';
import { type Contents, ObservableDocument, type PatternDocument } from './PatternDocument';

/** The editor's side of any document that belongs to a file. */
export interface FilePorts {
  readonly jobs: JobRunner;
  readonly confirm: Confirm;
  readonly fileName: string;
  readOnlyReason(): string | undefined;
  /** Has the editor carry it out on this file, which then calls back or changes the text. */
  command(name: 'undo' | 'redo' | 'save'): Promise<void>;
}

/** A document whose undo and saving go through the editor, so that its commands and unsaved mark agree with ours. */
export abstract class FileDocument<Ports extends FilePorts> extends ObservableDocument implements PatternDocument {
  constructor(protected readonly ports: Ports) {
    super();
  }

  get fileName(): string {
    return this.ports.fileName;
  }

  get readOnlyReason(): string | undefined {
    return this.ports.readOnlyReason();
  }

  abstract edit(edit: Edit): Promise<void>;

  undo(): Promise<void> {
    return this.ports.command('undo');
  }

  redo(): Promise<void> {
    return this.ports.command('redo');
  }

  save(): Promise<void> {
    return this.ports.command('save');
  }

  /** The format that the name asks for. */
  protected get namedFormat(): WritableFormat {
    return formatForName(this.fileName)?.format ?? 'life';
  }

  /** What the board shows of a file that has been read. */
  protected contentsOf(opened: Opened): Contents {
    const { draft, format, notices } = opened;
    const named = this.namedFormat;
    if (format !== 'life' || named === 'life') return { kind: 'ready', draft, notices };
    // Most of the other formats cannot hold a board's size, so a new file in them starts endless.
    if (isBlank(opened)) return { kind: 'ready', draft: { ...draft, board: ENDLESS }, notices };
    // VS Code's Save As of a .life file copies its text, whatever the new ending.
    const misnamed = `this file holds Life JSON, which other programs cannot read; Export writes real ${FORMATS[named].title}`;
    return { kind: 'ready', draft, notices: [misnamed, ...notices] };
  }
}

/** An empty file reads as the plain board of a `.life` file. */
export function isBlank({ draft, format }: Opened): boolean {
  return format === 'life' && sameDraftPosition(draft, draftOf(EMPTY_PATTERN));
}
