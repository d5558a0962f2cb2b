import { Worker } from 'node:worker_threads';
import * as vscode from 'vscode';
import type { WorkerLink, WorkerListener } from '../../core/common/workerPort';
import { replaceLocalFile } from '../../node/replaceFile';
import { registerLife } from '../life/register';
import { registerSpider } from '../spider/register';

function startThread<Outgoing, Incoming>(script: string, listener: WorkerListener<Incoming>): WorkerLink<Outgoing> {
  const worker = new Worker(script);
  let cause: string | undefined;
  worker.on('message', (message: Incoming) => listener.receive(message));
  worker.on('error', (error) => (cause = error.message));
  worker.on('exit', (code) => listener.died(cause ?? `exit code ${code}`));
  return {
    send: (message) => worker.postMessage(message),
    end: () => void worker.removeAllListeners('message').removeAllListeners('exit').terminate(),
  };
}

export function activate(context: vscode.ExtensionContext): void {
  registerSpider(context);
  registerLife(context, {
    startWorker: (listener) => startThread(context.asAbsolutePath('dist/worker.js'), listener),
    replaceFile: (uri, bytes) =>
      uri.scheme === 'file' ? replaceLocalFile(uri.fsPath, bytes) : vscode.workspace.fs.writeFile(uri, bytes),
  });
}
