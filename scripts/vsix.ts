import { name, publisher, version } from '../package.json';
import { inProject } from './run';

export const extensionId = `${publisher}.${name}`;
export const vsixName = `${name}-${version}.vsix`;
export const vsixPath = inProject(vsixName);
