// Runs before `npm test`, so that Windows is pointed to WSL before any test can fail there for another reason.
import { requireCodeServerSystem } from './editor/install';
import { runScript } from './run';

runScript(requireCodeServerSystem);
