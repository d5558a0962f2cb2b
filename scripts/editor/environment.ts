/** In an editor's terminal these would lead a new editor to that one's window, profile, port or password. */
const FOREIGN = /^(VSCODE_|CODE_SERVER_|(HASHED_)?PASSWORD$|PORT$)/;

export function ownEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !FOREIGN.test(name)));
}
