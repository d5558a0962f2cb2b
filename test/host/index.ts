import Mocha from 'mocha';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** VS Code calls this in the extension host. scripts/testHost.ts judges the run by the summary that it leaves. */
export async function run(): Promise<void> {
  const { LIFE_TEST_FILTER: fgrep, LIFE_TEST_SUMMARY: summary } = process.env;
  const mocha = new Mocha({
    timeout: 60_000,
    slow: 10_000,
    color: false,
    forbidOnly: true,
    forbidPending: true,
    fgrep,
  });
  const files = readdirSync(__dirname, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.test.js'),
  );
  for (const file of files.sort()) mocha.addFile(join(__dirname, file));

  const { stats } = await new Promise<Mocha.Runner>((resolve) => {
    const runner = mocha.run(() => resolve(runner));
  });
  if (summary) writeFileSync(summary, `${stats?.passes} passed, ${stats?.failures} failed`);
  if (stats?.failures) throw new Error('Some tests failed.');
}
