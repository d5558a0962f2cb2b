import * as vscode from 'vscode';
import { messageOf } from '../../core/common/errors';
import type { WorkerLink, WorkerListener } from '../../core/common/workerPort';
import type { Games } from '../entry/games';
import { registerLife } from '../life/register';
import { registerSpider } from '../spider/register';

/** The web host cannot start a worker from the extension's own address, only from a copy of its source. */
async function copyScript(uri: vscode.Uri): Promise<string> {
  const source = new Uint8Array(await vscode.workspace.fs.readFile(uri));
  return URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
}

function startWebWorker<Outgoing, Incoming>(
  script: Promise<string>,
  listener: WorkerListener<Incoming>,
): WorkerLink<Outgoing> {
  let ended = false;
  const starting = script
    .then((address) => {
      const worker = new Worker(address);
      worker.onmessage = (event: MessageEvent<Incoming>) => ended || listener.receive(event.data);
      worker.onerror = (event) => ended || listener.died(event.message);
      return worker;
    })
    .catch((error: unknown) => listener.died(messageOf(error)));
  return {
    send: (message) => void starting.then((worker) => worker?.postMessage(message)),
    end: () => {
      ended = true;
      void starting.then((worker) => worker?.terminate());
    },
  };
}

export function registerGames(context: vscode.ExtensionContext): Games {
  let script: Promise<string> | undefined;
  registerSpider(context);
  return registerLife(context, {
    startWorker: (listener) => {
      script ??= copyScript(vscode.Uri.joinPath(context.extensionUri, 'dist', 'web', 'worker.js'));
      return startWebWorker(script, listener);
    },
    cores: () => navigator.hardwareConcurrency || 1,
    replaceFile: (uri, bytes) => vscode.workspace.fs.writeFile(uri, bytes),
  });
}
