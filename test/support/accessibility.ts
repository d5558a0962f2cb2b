import axe from 'axe-core';
import assert from 'node:assert/strict';
import type { Frame } from 'playwright-core';

/** Fails with every violation that axe-core finds in a webview, under all its default rules. */
export async function assertAccessible(frame: Frame): Promise<void> {
  // Code that the debugger evaluates is not subject to the page's content security policy.
  await frame.evaluate(axe.source);
  const { violations } = await frame.evaluate<axe.AxeResults>('axe.run(document, { preload: false })');
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
  assert.deepEqual(found, []);
}
