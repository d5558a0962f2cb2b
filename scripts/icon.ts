// An extension's icon may not be an SVG, so media/icon.svg is drawn into a PNG.
import { pathToFileURL } from 'node:url';
import { launchBrowser } from './editor/browser';
import { inProject, runScript } from './run';

runScript(async () => {
  const browser = await launchBrowser();
  const page = await browser.newPage({ viewport: { width: 256, height: 256 } });
  await page.goto(pathToFileURL(inProject('media', 'icon.svg')).href);
  await page.screenshot({ path: inProject('media', 'icon.png'), omitBackground: true });
  await browser.close();
});
