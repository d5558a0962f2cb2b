import * as vscode from 'vscode';

/** A virtual file system of one folder of texts. */
export class MemoryFiles implements vscode.FileSystemProvider {
  readonly onDidChangeFile = new vscode.EventEmitter<vscode.FileChangeEvent[]>().event;
  private writes = 0;
  /** Like a full disk under VS Code, it keeps this many bytes of a write, and reports success. */
  room = Infinity;

  constructor(readonly texts: Record<string, string>) {}

  stat(uri: vscode.Uri): vscode.FileStat {
    if (uri.path === '/') return { type: vscode.FileType.Directory, ctime: 0, mtime: 0, size: 0 };
    return { type: vscode.FileType.File, ctime: 0, mtime: this.writes, size: this.readFile(uri).length };
  }

  readFile(uri: vscode.Uri): Uint8Array {
    if (!(uri.path in this.texts)) throw vscode.FileSystemError.FileNotFound(uri);
    return Buffer.from(this.texts[uri.path]);
  }

  writeFile(uri: vscode.Uri, content: Uint8Array): void {
    this.texts[uri.path] = Buffer.from(content).toString('utf8', 0, this.room);
    this.writes++;
  }

  watch = () => new vscode.Disposable(() => {});
  readDirectory = () => [];
  createDirectory = refuse;
  delete = refuse;
  rename = refuse;
}

function refuse(): never {
  throw vscode.FileSystemError.NoPermissions();
}
