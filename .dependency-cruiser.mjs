// The directions that imports may take. "Import directions" in docs/architecture.md gives the reasons.

/** Each folder of `src/core/life` imports only those before it. */
// prettier-ignore
const LIFE_LAYERS = [
  'geometry', 'cells', 'rules', 'pattern', 'formats', 'engines', 'analysis', 'search', 'render', 'library',
  'simulation', 'gallery', 'worker', 'session',
];

/** What each folder of `src` may import of the others. */
const MAY_IMPORT = {
  core: [],
  api: ['core'],
  node: ['core'],
  cli: ['core', 'api', 'node'],
  extension: ['core', 'api', 'node'],
  webview: ['core'],
};

const anyOf = (names) => `(${names.join('|')})`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    // A cell, its piece and the piece's owner refer to each other.
    forbid('no-cycles', {}, { circular: true, via: { pathNot: '^src/core/spider/(Cell|Piece|Player)\\.ts$' } }),
    ...Object.entries(MAY_IMPORT).map(([folder, others]) =>
      forbid(
        `${folder}-direction`,
        { path: `^src/${folder}/` },
        { path: '^src/', pathNot: `^src/${anyOf([folder, ...others])}/` },
      ),
    ),
    ...LIFE_LAYERS.map((layer, index) =>
      forbid(
        `life-${layer}-direction`,
        { path: `^src/core/life/${layer}/` },
        { path: '^src/core/life/', pathNot: `^src/core/life/${anyOf(LIFE_LAYERS.slice(0, index + 1))}/` },
      ),
    ),
    forbid('life-has-only-layers', {}, { path: '^src/core/life/', pathNot: `^src/core/life/${anyOf(LIFE_LAYERS)}/` }),
    forbid('common-knows-no-game', { path: '^src/core/common/' }, { path: '^src/core/(life|spider)/' }),
    forbid('life-knows-no-spider', { path: '^src/[^/]+/life/' }, { path: '^src/[^/]+/spider/' }),
    forbid('spider-knows-no-life', { path: '^src/[^/]+/spider/' }, { path: '^src/[^/]+/life/' }),
    forbid(
      'vscode-in-extension-only',
      { pathNot: '^src/extension/' },
      { path: '(^|/)vscode(/|$)', pathNot: '^node_modules/@vscode/' },
    ),
    forbid('preact-in-webview-only', { pathNot: '^src/webview/' }, { path: '^node_modules/@?preact/' }),
    forbid(
      'node-in-node-only',
      { pathNot: '^src/(node|cli|extension/node)/' },
      { dependencyTypes: ['core'], pathNot: '^vscode$' },
    ),
    forbid('web-host-has-no-node', { path: '^src/extension/(?!node/)' }, { path: '^src/(node|extension/node)/' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.base.json' },
  },
};
