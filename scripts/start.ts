import { randomBytes } from 'node:crypto';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { startCodeServer } from './editor/codeServer';
import { findDesktopCode, openOnDesktop } from './editor/desktop';
import { cacheFolder } from './editor/install';
import { createProfile } from './editor/profile';
import { inProject, runScript } from './run';
import { vsixPath } from './vsix';

const settings = { 'workbench.startupEditor': 'readme', 'security.workspace.trust.banner': 'never' };

async function serve(folder: string): Promise<void> {
  const password = randomBytes(12).toString('hex');
  const profile = join(cacheFolder(), 'browser-profile');
  const server = await startCodeServer({ vsix: vsixPath, folder, profile, settings, password, workspaceTrust: true });
  console.log(`
Open this in a browser:  http://${server.host}/
Password:                ${password}

Press Ctrl+C here to stop.`);
  await server.ended;
  throw new Error(`The editor has ended.\n${server.output()}`);
}

runScript(async () => {
  // A copy, so that playing leaves the checkout clean. What was saved there earlier stays.
  const folder = join(cacheFolder(), 'examples');
  cpSync(inProject('examples'), folder, { recursive: true, force: false });
  console.log(`\nThe example files are in ${folder}`);

  const code = findDesktopCode();
  if (!code) return serve(folder);
  const profile = join(cacheFolder(), 'profile');
  createProfile(profile, settings);
  openOnDesktop(code, profile, vsixPath, folder);
  console.log('Opened VS Code, in a profile apart from yours.');
});
