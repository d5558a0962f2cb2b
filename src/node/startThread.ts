import { Worker } from 'node:worker_threads';
import type { WorkerLink, WorkerListener } from '../core/common/workerPort';

export function startThread<Outgoing, Incoming>(
  script: string,
  listener: WorkerListener<Incoming>,
): WorkerLink<Outgoing> {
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
