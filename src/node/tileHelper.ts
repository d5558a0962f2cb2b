// The whole of a thread that helps to run the tiles.
import { workerData } from 'node:worker_threads';
import type { HelperTask } from '../core/life/engines/threads';
import { helpTiles } from '../core/life/engines/tiles/crew/helpTiles';

helpTiles(workerData as HelperTask);
