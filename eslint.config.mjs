import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports run one way: `extension`, `webview` and `cli` import `core`, and never each other. */
function forbidImports(folder, patterns) {
  return {
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: patterns.map((regex) => ({ regex, message: 'See "Import directions" in docs/architecture.md.' })) },
      ],
    },
  };
}

const folder = (name) => `^\\.\\.?/(.*/)?${name}/`;
const layers = {
  core: [folder('extension'), folder('webview'), folder('cli'), '^vscode$', '^node:', '^preact'],
  extension: [folder('webview'), folder('cli'), '^preact'],
  webview: [folder('extension'), folder('cli'), '^vscode$', '^node:'],
  cli: [folder('extension'), folder('webview'), '^vscode$', '^preact'],
};

export default defineConfig(
  { ignores: ['dist', 'out', 'src/core/life/engines/wasm/generated'] },
  js.configs.recommended,
  typescript.configs.strict,
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.{ts,tsx}', 'scripts/**/*.ts'],
    ignores: ['**/assembly/**'],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  Object.entries(layers).flatMap(([layer, patterns]) => [
    forbidImports(layer, patterns),
    forbidImports(`${layer}/life`, [...patterns, folder('spider')]),
    forbidImports(`${layer}/spider`, [...patterns, folder('life'), folder('formats')]),
  ]),
);
