// Runs before `npm start` and `npm test`, so it can use nothing but Node itself.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { inRange } from './nodeRange.mjs';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isInstalled([folder, { version, optional }]) {
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) ? read(manifest).version.replace(/^v/, '') === version : optional;
}

const range = read('package.json').engines.node;
if (!inRange(process.versions.node, range)) {
  console.error(`This needs Node ${range}, and found ${process.versions.node}.`);
  process.exit(1);
}

const locked = Object.entries(read('package-lock.json').packages).filter(([folder]) => folder !== '');
if (!locked.every(isInstalled)) {
  console.log('Installing dependencies...');
  // No dependency needs its install script, and the project's own `prepare` would build it all twice.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  process.exit(spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1);
}
