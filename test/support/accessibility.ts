import axe from 'axe-core';
import assert from 'node:assert/strict';
import type { Frame } from 'playwright-core';

/**
 * Fails with every violation that axe-core finds in a webview, under all its default rules.
 * `within` is a selector, for a page that is not all ours.
 */
export async function assertAccessible(frame: Frame, within?: string): Promise<void> {
  // Code that the debugger evaluates is not subject to the page's content security policy.
  await frame.evaluate(axe.source);
  const scope = within ? JSON.stringify(within) : 'document';
  const { violations } = await frame.evaluate<axe.AxeResults>(`axe.run(${scope}, { preload: false })`);
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
  assert.deepEqual(found, []);
}
