import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import * as oniguruma from 'vscode-oniguruma';
import * as textmate from 'vscode-textmate';
import { contributes } from '../../../package.json';
import { inProject } from '../../../scripts/run';

const MARKDOWN = 'text.html.markdown';
/** As much of VS Code's grammar as a fence depends on: quotations, and the fences of other languages. */
const markdown = {
  scopeName: MARKDOWN,
  patterns: [
    { begin: '(^|\\G)> ?', while: '(^|\\G)> ?', patterns: [{ include: '$self' }] },
    { begin: '(^|\\G)(`{3,}).*', end: '(^|\\G)\\2$', name: 'markup.fenced_code.block.markdown' },
  ],
};

describe('The grammars', () => {
  let registry: textmate.Registry;

  before(async () => {
    await oniguruma.loadWASM(readFileSync(inProject('node_modules', 'vscode-oniguruma', 'release', 'onig.wasm')));
    registry = new textmate.Registry({
      onigLib: Promise.resolve(oniguruma),
      getInjections: (scope) =>
        contributes.grammars.filter(({ injectTo }) => injectTo?.includes(scope)).map(({ scopeName }) => scopeName),
      loadGrammar: async (scope) => {
        const path = contributes.grammars.find(({ scopeName }) => scopeName === scope)?.path;
        return path ? JSON.parse(readFileSync(inProject(path), 'utf8')) : scope === MARKDOWN ? markdown : null;
      },
    });
  });

  /** Each line as its pieces, with the first word of the scope that our grammar gives each, if it gives one. */
  async function tokenise(text: string, scope = 'source.life-pattern'): Promise<string[]> {
    const grammar = (await registry.loadGrammar(scope)) ?? assert.fail(scope);
    let state = textmate.INITIAL;
    return text.split('\n').map((line) => {
      const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
      state = ruleStack;
      const pieces = tokens.flatMap(({ startIndex, endIndex, scopes }) => {
        const kind = /^(?!source|meta)(\w+)\..*life-pattern$/.exec(scopes.at(-1) ?? '')?.[1];
        return kind ? `${kind}(${line.slice(startIndex, endIndex)})` : [];
      });
      return pieces.join(' ');
    });
  }

  it('colour RLE', async () => {
    assert.deepEqual(await tokenise('#N Bob\n#C 2o!\nx = 3, y = 1, rule = B3/S23\n2bo$\npA.\n! 3o\n2o'), [
      'keyword(#N) entity(Bob)',
      'comment(#C 2o!)',
      'variable(x) keyword(=) constant(3) variable(y) keyword(=) constant(1) variable(rule) keyword(=) entity(B3/S23)',
      'constant(2) punctuation(b) string(o) keyword($)',
      'string(pA) punctuation(.)',
      'keyword(!) comment( 3o)',
      'comment(2o)',
    ]);
  });

  it('colour plaintext', async () => {
    assert.deepEqual(await tokenise('!Name: 3o\n.OO\n*.'), [
      'comment(!Name: 3o)',
      'punctuation(.) string(OO)',
      'string(*) punctuation(.)',
    ]);
  });

  it('colour a macrocell', async () => {
    assert.deepEqual(await tokenise('[M2] (golly)\n#R B3/S23\n.*$\n4 0 1'), [
      'keyword([M2]) comment( (golly))',
      'keyword(#R) string(B3/S23)',
      'punctuation(.) string(*) keyword($)',
      'storage(4) constant(0) constant(1)',
    ]);
  });

  it('colour our fences, also in a quotation, and nothing after them', async () => {
    const lines = [
      '```rle autoplay',
      '3o!',
      '```',
      '3o',
      '> ~~~cells',
      '> !Hi',
      '> .O',
      '> ~~~',
      '````md',
      '```rle',
      '3o!',
    ];
    const coloured = (await tokenise(lines.join('\n'), MARKDOWN)).flatMap((pieces, line) =>
      pieces ? [[line, pieces]] : [],
    );
    assert.deepEqual(coloured, [
      [1, 'constant(3) string(o) keyword(!)'],
      [5, 'comment(!Hi)'],
      [6, 'punctuation(.) string(O)'],
    ]);
  });
});
