// Gives each of the page's patterns a view. As one types, VS Code reuses, replaces and moves the page's elements at will.
// So a view belongs to its figure, not to an element, and lives in a shadow tree, which VS Code leaves alone.
import type { Figure } from '../../../core/life/render/figure/Figure';
import { FigureView } from './FigureView';
import { FIGURE_TAG, FIGURES_CHANGED } from './names';

/** By figure, as JSON. A page may show the same one twice. */
let views = new Map<string, FigureView[]>();

function viewOf(json: string): FigureView | undefined {
  try {
    return views.get(json)?.shift() ?? new FigureView(JSON.parse(json) as Figure);
  } catch (error) {
    // The Markdown's own HTML can have such an element too, with anything in it.
    console.warn(error);
    return undefined;
  }
}

function update(): void {
  const kept = new Map<string, FigureView[]>();
  for (const element of document.querySelectorAll<HTMLElement>(FIGURE_TAG)) {
    const json = element.dataset.figure ?? '';
    const view = viewOf(json);
    const shadow = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
    if (!view) {
      shadow.replaceChildren();
      continue;
    }
    kept.set(json, [...(kept.get(json) ?? []), view]);
    view.showIn(shadow);
  }
  for (const gone of [...views.values()].flat()) gone.dispose();
  views = kept;
}

function restyle(): void {
  for (const view of [...views.values()].flat()) view.restyle();
}

document.documentElement.classList.add('life-figures-shown');
addEventListener(FIGURES_CHANGED, update);
// VS Code changes the theme in place: its variables on the root, and its kind on the body.
const themeObserver = new MutationObserver(restyle);
for (const element of [document.documentElement, document.body]) themeObserver.observe(element, { attributes: true });
// Zooming the window changes the size of a pixel.
addEventListener('resize', restyle);
update();
