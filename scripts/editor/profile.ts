import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export type Settings = Record<string, unknown>;

const QUIET_SETTINGS: Settings = {
  // code-server saves by itself unless told not to.
  'files.autoSave': 'off',
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.colorTheme': 'Default Dark Modern',
  'chat.disableAIFeatures': true,
  'chat.commandCenter.enabled': false,
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'git.openRepositoryInParentFolders': 'never',
  'json.schemaDownload.enable': false,
  'security.workspace.trust.startupPrompt': 'never',
  'task.autoDetect': 'off',
  'telemetry.telemetryLevel': 'off',
};

export const settingsFile = (profile: string, scope: 'User' | 'Machine'): string =>
  join(profile, 'data', scope, 'settings.json');

function createOnce(file: string, settings: Settings): void {
  mkdirSync(dirname(file), { recursive: true });
  if (!existsSync(file)) writeFileSync(file, JSON.stringify(settings, null, 2));
}

/** Gives a new profile its first settings. One that exists keeps what its user has changed. */
export function createProfile(profile: string, settings: Settings = {}): void {
  createOnce(settingsFile(profile, 'User'), { ...QUIET_SETTINGS, ...settings });
  createOnce(settingsFile(profile, 'Machine'), {});
}
