import { name, publisher } from '../package.json';
import { inProject } from './run';

export const extensionId = `${publisher}.${name}`;
/** Without the version, so that the command that installs it never changes. */
export const vsixName = `${name}.vsix`;
export const vsixPath = inProject(vsixName);
