import { shareEditor } from '../support/editor';

export const mochaHooks = shareEditor({ web: true });
