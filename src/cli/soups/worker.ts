// A thread of `life search`. It answers each batch with its tally, in order.
import { parentPort } from 'node:worker_threads';
import { type Batch, searchBriefly } from '../../core/life/search/searchBatch';

parentPort?.on('message', (batch: Batch) => parentPort?.postMessage(searchBriefly(batch)));
